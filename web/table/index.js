// Draws a whole view.

import { byId, set } from "../base/dom.js";
import { state } from "../base/state.js";
import { applyLook } from "../base/theme.js";
import { tab } from "../bridge/storage.js";
import { badges, drawBadges } from "./badges.js";
import { cardLayer, drawCards } from "./cards.js";
import { coach, drawCoach } from "./coach.js";
import { drawControls } from "./controls.js";
import { presentEvents } from "./events.js";
import { keepFocus } from "./focus.js";
import { measure, putAt } from "./geometry.js";
import { drawHeader } from "./header.js";
import { landFlights } from "./motion.js";
import { drawTray, trayElements } from "./tray.js";

const LARGE_CARD = 78; // from this width on, faces have pips and whole court figures

const table = byId("table");
/** @type {import("./geometry.js").Geometry | undefined} */
let geometry;
let measured = "";

/** @type {(view: View, at: number) => void} `at` is the stopwatch when the view was asked for. */
export function draw(view, at) {
  const { game, settings, ending } = view.table;
  if (!cardLayer.isConnected) table.append(cardLayer, ...trayElements, coach, badges);
  applyLook(settings);
  drawBadges(view);
  const { stock } = fit(settings);
  const advice = keepFocus(() => {
    drawHeader(view.table, at);
    drawControls(view);
    layOut(view);
    return drawCoach(view);
  });
  set(document.body, {
    "data-mode": game.mode,
    "data-deal": game.number ?? "",
    "data-status": game.status,
    "data-verdict": view.verdict,
    "data-result": ending && (ending.won ? "won" : "lost"),
    "data-playback": view.playback?.kind,
  });
  if (state.view?.table.game.slot !== game.slot) tab.slot = game.slot;
  state.view = view;
  presentEvents(view, stock, advice);
}

/** @param {View} view */
function layOut(view) {
  const current = fit(view.table.settings);
  drawCards(view, current);
  drawTray(view, current);
}

/** @param {Settings} settings */
function fit({ stockSide, rankCounts }) {
  // Measuring forces a layout, so it waits for something that can change the answer.
  if (geometry && measured === `${stockSide} ${rankCounts}`) return geometry;
  measured = `${stockSide} ${rankCounts}`;
  const sideways = getComputedStyle(table).getPropertyValue("--sideways").trim() === "1";
  geometry = measure(table.clientWidth, table.clientHeight, sideways, stockSide === "right");
  table.style.setProperty("--card", `${geometry.card}px`);
  table.classList.toggle("large-cards", geometry.card >= LARGE_CARD);
  table.classList.toggle("beside", geometry.beside);
  putAt(coach, geometry.coach);
  putAt(badges, geometry.badges);
  return geometry;
}

new ResizeObserver(() => {
  geometry = undefined;
  if (!state.view) return;
  // The cards take their new size at once, so they take their new places at once too.
  landFlights();
  table.classList.add("still");
  layOut(state.view);
  table.getBoundingClientRect();
  table.classList.remove("still");
}).observe(table);
