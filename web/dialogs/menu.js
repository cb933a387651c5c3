// What has no room in the bar.

import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { openScreen } from "../bridge/screens.js";
import { isInBar } from "../table/controls.js";
import { Dialog } from "./frame.js";
import { button, html } from "./parts.js";

export function openMenu() {
  return new Dialog("menu", t("action.menu"), content).open();
}

/** @param {Dialog} dialog */
function content(dialog) {
  const can = state.view?.table.can ?? {};
  /** @type {(action: string, picture: string, label: string, click?: () => unknown) => unknown} */
  const item = (action, picture, label, click = () => openScreen(action)) =>
    button(t(label), picture, click, { kind: "item", action, off: can[action] === false });
  return html`<div class="halves">
    ${item("restart", "restart", "action.restart", dialog.leaveAnd("restart"))}
    ${item("finish", "flag", "action.giveUp", dialog.leaveAnd("finish"))}
    ${item("solver", "solver", "menu.solver")}
    ${!isInBar("stats") && item("stats", "stats", "menu.stats")}
    ${item("settings", "settings", "action.settings")}
    ${item("help", "help", "menu.help")}
    ${state.view?.table.player && item("players", "players", "players.title")}
    ${item("devices", "devices", "devices.title")}
  </div>`;
}
