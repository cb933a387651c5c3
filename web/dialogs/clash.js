// The choice between two games under way, one here and one in an imported backup.

import { button, el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { Dialog } from "./frame.js";
import { row } from "./parts.js";

/**
 * @param {GameClash[]} clashes
 * @returns {Promise<string[]>} the slots that take the backup's game: none if it is dismissed
 */
export async function chooseGames(clashes) {
  const groups = clashes.map((clash) =>
    el(
      "fieldset",
      "clash",
      el("legend", "", say(clash.title)),
      option(clash, "here"),
      option(clash, "there"),
    ),
  );
  const form = el("form", "column", ...groups);
  const done = button(t("clash.done"), null, () => dialog.close("done"), {
    class: "button primary",
    "data-confirm": true,
  });
  const content = () => [el("p", "", t("clash.about")), form, row(done)];
  const dialog = new Dialog("clash", t("clash.title"), content, { over: true });
  await dialog.open();
  if ((await dialog.closed) !== "done") return [];
  return [...new FormData(form)].filter(([, side]) => side === "there").map(([slot]) => slot);
}

/** @type {(clash: GameClash, side: "here" | "there") => HTMLElement} */
function option(clash, side) {
  return el(
    "label",
    "",
    el("input", { type: "radio", name: clash.slot, value: side, checked: side === "here" }),
    el("span", "", el("b", "", t(`clash.${side}`)), " ", el("small", "", say(clash[side]))),
  );
}
