// The table to paint before Python is up: the last one that it made, or one that the build did.

import { byId } from "../base/dom.js";
import * as storage from "./storage.js";

const VIEW_VERSION = 2; // as in pyramid/view/table.py

/**
 * @param {string} fragment
 * @returns {{view?: View, opening?: GameView}} with no view where only Python can tell
 */
export function earlyView(fragment) {
  const first = storage.isFirstVisit();
  const view = first ? anOpening() : lastView();
  const game = view?.table.game;
  const own = first || !storage.tab.slot || storage.tab.slot === game?.slot;
  const wanted = fragment === "" ? own : fragment === game?.ownLink;
  return { view: wanted ? view : undefined, opening: first ? game : undefined };
}

/** @returns {View | undefined} */
function anOpening() {
  const openings = JSON.parse(byId("openings").textContent || "[]");
  return openings[Math.floor(Math.random() * openings.length)];
}

/** The settings of the last table hold whichever game opens. */
export function lastSettings() {
  return lastView()?.table.settings;
}

function lastView() {
  try {
    /** @type {View} */
    const view = JSON.parse(storage.lastTable() ?? "");
    const { version, game, clock } = view.table;
    const [id, elapsed] = (storage.clockNote(game.mode) ?? "").split(":").map(Number);
    if (clock.running && id === game.id && elapsed > clock.elapsed) clock.elapsed = elapsed;
    return version === VIEW_VERSION ? view : undefined;
  } catch {
    return undefined; // it is only a picture: the save itself is elsewhere
  }
}
