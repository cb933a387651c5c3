// Settings. Python keeps them, and each takes effect at once.

import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { installOffer } from "../bridge/offline.js";
import { openScreen } from "../bridge/screens.js";
import { Dialog, query } from "./frame.js";
import { openInstall } from "./install.js";
import { heading, strip, toggle } from "./parts.js";

export function openSettings() {
  return new Dialog("settings", t("action.settings"), content).open();
}

/** @type {(name: "theme" | "stockSide", values: string[]) => HTMLElement} */
function oneOf(name, values) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [value, t(`setting.${name}.${value}`)]);
  const label = t(`setting.${name}`);
  const chosen = String(state.view?.table.settings[name]);
  const radios = strip(name, label, options, chosen, (value) => act("setting", { name, value }));
  return el("div", "one-of", el("span", { "aria-hidden": "true" }, label), radios);
}

async function content() {
  await query({ type: "sync" }); // waits for Python, which has the settings
  /** @type {(action: string, picture: string, click: () => unknown) => HTMLElement} */
  const item = (action, picture, click) =>
    button(t(`menu.${action}`), picture, click, { class: "item", "data-action": action });
  return [
    el(
      "div",
      "items",
      item("looks", "cards", async () => (await import("./looks.js")).openLooks()),
      item("backup", "export", () => openScreen("backup")),
      installOffer() !== "installed" && item("install", "install", openInstall),
    ),
    heading("settings.look"),
    oneOf("theme", ["system", "light", "dark"]),
    oneOf("stockSide", ["left", "right"]),
    toggle("fourColour"),
    toggle("hideFigures"),
    toggle("sound"),
    matchMedia("(any-hover: hover)").matches && toggle("shortcuts"),
    heading("settings.help"),
    ...["stir", "markPartners", "oneTap", "autoKings", "rankCounts"].map((name) => toggle(name)),
    heading("settings.solver"),
    toggle("light"),
    toggle("showOdds"),
  ];
}
