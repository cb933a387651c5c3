// Settings. Python keeps them, and each takes effect at once.

import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { installOffer } from "../bridge/offline.js";
import { openScreen } from "../bridge/screens.js";
import { ofTab } from "../bridge/seats.js";
import { cannotSave } from "../bridge/storage.js";
import { Dialog, query } from "./frame.js";
import { openInstall } from "./install.js";
import { openLooks } from "./looks.js";
import { button, heading, html, oneOf, PRIMARY, select, setting } from "./parts.js";

export function openSettings() {
  const language = languagePicker();
  /** @param {Dialog} dialog */
  async function content(dialog) {
    await query({ type: "sync" }); // waits for Python, which has the settings
    return [setting("largePrint"), language(dialog), others()];
  }
  return new Dialog("settings", t("action.settings"), content).open();
}

/** @param {string} code each language goes by its own name */
function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/**
 * A new language loads the page again, since every label must change. Keys change a list's value
 * as they pass through it, so after a key that waits for a button.
 */
function languagePicker() {
  /** @type {import("./parts.js").Entries} */
  const options = LANGUAGES.map((code) => [code, ownName(code), code]);
  options.unshift(["auto", t("setting.language.auto")]);
  /** @type {string | undefined} */
  let picked;
  let byKey = false;
  /** @param {Event} event */
  function note({ type }) {
    byKey = type === "keydown";
  }
  return (/** @type {Dialog} */ dialog) => {
    const saved = state.view?.table.settings.language;
    async function apply() {
      await act("setting", { name: "language", value: picked ?? "auto" });
      // A reload would lose a game that lives only in memory.
      if (cannotSave()) return dialog.tell("", t("setting.language.unsaved"));
      ofTab("screen", "settings");
      location.reload();
    }
    const list = select("language", options, picked ?? saved, (code) => {
      picked = code;
      return byKey ? dialog.render() : apply();
    });
    return html`<label class="one-of" @keydown=${note} @pointerdown=${note}>${t("setting.language")}${list}</label>
      ${picked && picked !== saved && button(t("action.useLanguage"), null, apply, { kind: PRIMARY, action: "language" })}`;
  };
}

/** @type {(action: string, picture: string, click: () => unknown, label?: string) => unknown} */
const item = (action, picture, click, label = `menu.${action}`) =>
  button(t(label), picture, click, { kind: "item", action });

/** @param {(keyof Settings)[]} names */
const switches = (...names) => names.map((name) => setting(name));

const others = () => html`
  ${heading("settings.look")}
  ${oneOf("theme", ["system", "light", "dark"])}${oneOf("stockSide", ["left", "right"])}
  ${item("looks", "cards", openLooks)}
  ${switches("fourColour", "hideFigures", "sound")}
  ${matchMedia("(any-hover: hover)").matches && setting("shortcuts")}
  ${heading("settings.help")}${switches("stir", "markPartners", "oneTap", "autoKings", "rankCounts")}
  ${heading("settings.solver")}${switches("light", "showOdds")}
  ${heading("settings.device")}
  <div class="halves">
    ${item("players", "players", () => openScreen("players"), "players.title")}
    ${installOffer() !== "installed" && item("install", "install", openInstall)}
  </div>`;
