// House rules: one sheet of switches. Python says what each would make of the rules.

import { say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { button, html, PRIMARY, row, strip, toggle } from "./parts.js";

/** @typedef {(mode: string) => unknown} Choose */

export function openHouse() {
  /** @type {string | undefined} */
  let mode;
  /** @type {Choose} */
  const choose = (chosen) => {
    mode = chosen;
    return dialog.render();
  };
  async function content() {
    const house = await query({ type: "house", mode });
    const play = dialog.leaveAnd("mode", { mode: house.mode });
    const foot = html`<p class="verdict" role="status">${say(house.winnable)} ${t("house.onlyThose")}</p>
      ${row(
        button(t("house.fairHard"), null, () => choose(house.fairHard)),
        button(t("house.play"), "play", play, { kind: PRIMARY, action: "play-house" }),
      )}`;
    return { body: switches(house, choose), foot };
  }
  const dialog = new Dialog("house", t("house.title"), content);
  return dialog.open();
}

/** @type {(mode: string, choose: Choose) => Promise<unknown>} The switches, for other screens. */
export async function houseSwitches(mode, choose) {
  return switches(await query({ type: "house", mode }), choose);
}

/** @type {(house: HouseView, choose: Choose) => unknown} */
function switches({ mode, title, passes, switches: options }, choose) {
  /** @type {import("./parts.js").Entries} */
  const limits = passes.map((each) => [each.mode ?? "", t(`house.${each.word}`)]);
  const toggles = options.map(({ word, on, mode: then }) => {
    const note = t(then ? `house.${word}.note` : "house.unavailable");
    return toggle(word, t(`house.${word}`), note, on, then ? () => choose(then) : undefined);
  });
  return html`<div class="column rules">
    <div class="one-of">${strip("passes", limits, mode, choose, t("house.passes"))}</div>
    ${toggles}
    <p class="soft equals">${!mode.includes(".") && t("house.equals", { mode: title })}</p>
  </div>`;
}
