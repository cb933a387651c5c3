// Draws a whole view.

import { byId, set } from "../base/dom.js";
import { state } from "../base/state.js";
import { applyLook } from "../base/theme.js";
import { tab } from "../bridge/storage.js";
import { badges, drawBadges, news } from "./badges.js";
import { cardLayer } from "./cards.js";
import { coach, drawCoach, stack } from "./coach.js";
import { drawControls } from "./controls.js";
import { presentEvents } from "./events.js";
import { keepFocus } from "./focus.js";
import { drawHeader } from "./header.js";
import { layOut } from "./room.js";
import { drawStrips } from "./strips.js";
import { trayElements } from "./tray.js";

/**
 * @param {View} view
 * @param {GameEvent[]} events what led to it
 * @param {number} at the stopwatch when it was asked for
 */
export function draw(view, events, at) {
  const { game, settings, paused } = view.table;
  if (!cardLayer.isConnected) {
    stack.prepend(byId("notices"), badges);
    byId("table").append(cardLayer, ...trayElements, coach, news);
  }
  applyLook(settings);
  set(document.body, {
    "data-mode": game.mode,
    "data-deal": game.number ?? "",
    "data-status": game.status,
    "data-verdict": view.verdict,
    "data-result": game.result,
    "data-paused": paused,
    "data-dead": game.dead,
    "data-playback": view.playback?.kind,
  });
  keepFocus(() => {
    drawHeader(view, at);
    drawControls(view);
    drawStrips(view);
    const changes = [drawBadges(view), drawCoach(view)];
    layOut(view, changes.includes(true), events);
  });
  const before = state.view;
  if (before?.table.game.slot !== game.slot) tab.slot = game.slot;
  state.view = view;
  presentEvents(events, view, before);
}
