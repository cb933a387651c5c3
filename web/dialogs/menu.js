// Everything that has no room in the bar.

import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { installOffer } from "../bridge/offline.js";
import { openBackup } from "./backup.js";
import { openDaily } from "./daily.js";
import { openDeals } from "./deals.js";
import { Dialog } from "./frame.js";
import { openHelp } from "./help.js";
import { openInstall } from "./install.js";
import { aside } from "./parts.js";
import { openSettings } from "./settings.js";
import { openStats } from "./stats.js";

export function openMenu() {
  return new Dialog("menu", t("action.menu"), content).open();
}

/** @param {Dialog} dialog */
function content(dialog) {
  const can = state.view?.table.can ?? {};
  /** @type {(action: string, picture: string, click: () => unknown, label?: string) => HTMLElement} */
  const item = (action, picture, click, label = `menu.${action}`) =>
    button(t(label), picture, click, {
      class: "item",
      "data-action": action,
      "aria-disabled": can[action] === false && "true",
    });
  const show = item("show", "eye", dialog.leaveAnd("show"));
  if (state.view?.table.helpCosts) {
    show.lastElementChild?.append(" ", el("small", "cost", t("action.hint.cost")));
  }
  if (!can.hint) show.setAttribute("aria-disabled", "true");
  return [
    el(
      "div",
      "items",
      item("restart", "restart", dialog.leaveAnd("restart"), "action.restart"),
      item("finish", "flag", dialog.leaveAnd("finish"), "action.giveUp"),
      show,
      item("deals", "cards", openDeals),
      item("daily", "calendar", () => openDaily()),
      item("stats", "stats", () => openStats()),
      item("settings", "settings", openSettings, "action.settings"),
      item("help", "help", openHelp),
      item("backup", "export", openBackup),
      installOffer() !== "installed" && item("install", "install", openInstall),
    ),
    aside(`offline.state.${state.offline}`),
  ];
}
