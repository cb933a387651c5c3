// Renders a whole view.

import { byId, set } from "../base/dom.js";
import { state } from "../base/state.js";
import { applyLook } from "../base/theme.js";
import { ofTab } from "../bridge/seats.js";
import { badges, news, renderBadges } from "./badges.js";
import { cardLayer, disc } from "./cards.js";
import { nextCelebration } from "./celebrations.js";
import { coach, renderCoach, stack } from "./coach.js";
import { renderControls } from "./controls.js";
import { presentEvents } from "./events.js";
import { keepFocus } from "./focus.js";
import { renderHeader } from "./header.js";
import { layOut } from "./room.js";
import { renderStrips } from "./strips.js";
import { trayElements } from "./tray.js";

/**
 * @param {View} view
 * @param {GameEvent[]} events what led to it
 * @param {number} at the stopwatch when it was asked for
 */
export function render(view, events, at) {
  const { game, settings, paused } = view.table;
  if (!cardLayer.isConnected) {
    stack.prepend(byId("notices"), badges);
    byId("table").append(disc, cardLayer, ...trayElements, coach, news);
  }
  applyLook(settings);
  if (events.some(({ kind, won }) => kind === "finished" && won)) nextCelebration();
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
    renderHeader(view, at);
    renderControls(view);
    renderStrips(view);
    const changes = [renderBadges(view), renderCoach(view)];
    layOut(view, changes.includes(true), events);
  });
  const before = state.view;
  if (before?.table.game.slot !== game.slot) ofTab("slot", game.slot);
  state.view = view;
  presentEvents(events, view, before);
}
