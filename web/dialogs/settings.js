// Settings. Python keeps them, and each takes effect at once.

import { el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { Dialog, query } from "./frame.js";
import { heading, strip, toggle } from "./parts.js";

export function openSettings() {
  return new Dialog("settings", t("action.settings"), content).open();
}

/** @type {(name: "theme" | "stockSide", values: string[]) => HTMLElement} */
function oneOf(name, values) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [value, t(`setting.${name}.${value}`)]);
  const label = t(`setting.${name}`);
  const chosen = state.view?.table.settings[name] ?? "";
  const radios = strip(name, label, options, chosen, (value) => act("setting", { name, value }));
  return el("div", "one-of", el("span", { "aria-hidden": "true" }, label), radios);
}

async function content() {
  await query({ type: "sync" }); // waits for Python, which has the settings
  return [
    heading("settings.look"),
    oneOf("theme", ["system", "light", "dark"]),
    oneOf("stockSide", ["left", "right"]),
    toggle("fourColour"),
    toggle("hideFigures"),
    heading("settings.help"),
    toggle("markPartners"),
    toggle("autoKings"),
    toggle("rankCounts"),
    toggle("light"),
    heading("settings.input"),
    toggle("sound"),
    toggle("shortcuts"),
  ];
}
