// House rules: one sheet of switches. Python says what each would make of the rules.

import { button, el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { row, strip } from "./parts.js";

/** @typedef {(mode: string) => unknown} Choose */

export function openHouse() {
  /** @type {string | undefined} */
  let mode;
  /** @type {Choose} */
  const choose = (chosen) => {
    mode = chosen;
    return dialog.redraw();
  };
  // Made once, so that a screen reader hears it change.
  const winnable = el("p", { class: "verdict", role: "status" });
  async function content() {
    /** @type {HouseView} */
    const house = await query({ type: "house", mode });
    winnable.textContent = `${say(house.winnable)} ${t("house.onlyThose")}`;
    return [
      switches(house, choose),
      el(
        "div",
        "column foot",
        winnable,
        row(
          button(t("house.fairHard"), null, () => choose(house.fairHard), { "data-key": "hard" }),
          button(t("house.play"), "play", dialog.leaveAnd("mode", { mode: house.mode }), {
            class: "button primary",
            "data-action": "play-house",
            "data-key": "play",
          }),
        ),
      ),
    ];
  }
  const dialog = new Dialog("house", t("house.title"), content, { style: "screens" });
  return dialog.open();
}

/** @type {(mode: string, choose: Choose) => Promise<HTMLElement>} The switches, for other screens. */
export async function houseSwitches(mode, choose) {
  return switches(await query({ type: "house", mode }), choose);
}

/** @type {(house: HouseView, choose: Choose) => HTMLElement} */
function switches({ mode, title, passes, switches: options }, choose) {
  /** @type {[string, string][]} */
  const limits = passes.map((each) => [each.mode ?? "", t(`house.${each.word}`)]);
  const label = t("house.passes");
  const toggles = options.map(({ word, on, mode: then }) => {
    const input = el("input", {
      type: "checkbox",
      name: word,
      "data-key": word,
      checked: on,
      disabled: !then,
      change: () => then && choose(then),
    });
    const note = el("small", "", t(then ? `house.${word}.note` : "house.unavailable"));
    return el("label", "toggle", el("span", "", t(`house.${word}`), " ", note), input);
  });
  const limit = strip("passes", label, limits, mode, choose);
  return el(
    "div",
    "column rules",
    el("div", "labelled", el("span", { "aria-hidden": "true" }, label), limit),
    ...toggles,
    el("p", "soft equals", !mode.includes(".") && t("house.equals", { mode: title })),
  );
}
