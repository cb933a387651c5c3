// Settings. Python keeps them, and each takes effect at once.

import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { installOffer } from "../bridge/offline.js";
import { openScreen } from "../bridge/screens.js";
import { cannotSave } from "../bridge/storage.js";
import { Dialog, query } from "./frame.js";
import { openInstall } from "./install.js";
import { heading, strip, toggle } from "./parts.js";

export function openSettings() {
  return new Dialog("settings", t("action.settings"), content, { style: "screens" }).open();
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

/**
 * Each language goes by its own name. The page loads again, since every label must change.
 * @param {Dialog} dialog
 */
function languages(dialog) {
  const chosen = state.view?.table.settings.language;
  const options = ["auto", ...LANGUAGES].map((code) => {
    const auto = code === "auto";
    const name = auto
      ? t("setting.language.auto")
      : (new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);
    const attributes = { value: code, lang: !auto && code, selected: code === chosen };
    return el("option", attributes, name.charAt(0).toUpperCase() + name.slice(1));
  });
  const select = el("select", { name: "language" }, ...options);
  select.addEventListener("change", async () => {
    await act("setting", { name: "language", value: select.value });
    // A reload would lose a game that lives only in memory.
    if (cannotSave()) dialog.tell("", t("setting.language.unsaved"));
    else location.reload();
  });
  return el("label", "one-of", t("setting.language"), select);
}

/** @param {Dialog} dialog */
async function content(dialog) {
  await query({ type: "sync" }); // waits for Python, which has the settings
  /** @type {(action: string, picture: string, click: () => unknown) => HTMLElement} */
  const item = (action, picture, click) =>
    button(t(`menu.${action}`), picture, click, { class: "item", "data-action": action });
  return [
    languages(dialog),
    heading("settings.look"),
    oneOf("theme", ["system", "light", "dark"]),
    oneOf("stockSide", ["left", "right"]),
    item("looks", "cards", async () => (await import("./looks.js")).openLooks()),
    toggle("fourColour"),
    toggle("hideFigures"),
    toggle("sound"),
    matchMedia("(any-hover: hover)").matches && toggle("shortcuts"),
    heading("settings.help"),
    ...["stir", "markPartners", "oneTap", "autoKings", "rankCounts"].map((name) => toggle(name)),
    heading("settings.solver"),
    toggle("light"),
    toggle("showOdds"),
    heading("settings.device"),
    el(
      "div",
      "items",
      item("backup", "export", () => openScreen("backup")),
      installOffer() !== "installed" && item("install", "install", openInstall),
    ),
  ];
}
