// The mode picker.

import { icon } from "../art/icons.js";
import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { openDaily } from "./daily.js";
import { Dialog, query } from "./frame.js";
import { heading, MODES } from "./parts.js";

const LEVELS = ["any", "gentle", "fair", "tough"];

export function openModes() {
  return new Dialog("modes", t("modes.title"), content).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  /** @type {{states: Record<string, string | null>}} */
  const { states } = await query({ type: "modes" });
  const table = state.view?.table;
  const current = table?.game.practice ? "practice" : table?.game.mode;

  /** @param {string} mode */
  const choice = (mode) =>
    el(
      "button",
      {
        type: "button",
        class: "mode",
        "data-choose-mode": mode,
        "aria-current": mode === current && "true",
        click: dialog.leaveAnd("mode", { mode }),
      },
      el("b", "", t(`mode.${mode}`), mode === current && icon("check")),
      " ",
      states[mode] && el("span", "tag", t(`modes.${states[mode]}`)),
      " ",
      el("small", "", t(`mode.${mode}.line`)),
    );
  /** @param {string} difficulty */
  const level = (difficulty) =>
    button(
      t(`difficulty.${difficulty}`),
      null,
      dialog.leaveAnd("new", { mode: "classic", difficulty }),
      {
        "data-difficulty": difficulty,
        "aria-current": table?.settings.difficulty === difficulty && "true",
      },
    );
  return [
    el("div", "modes", ...MODES.map(choice), "practice" in states && choice("practice")),
    button(t("modes.calendar"), "calendar", () => openDaily()),
    heading("modes.newClassic"),
    el(
      "div",
      { class: "row minor", role: "group", "aria-label": t("modes.newClassic") },
      ...LEVELS.map(level),
    ),
  ];
}
