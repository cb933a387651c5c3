// The line of advice beside the board, with the buttons that answer it.

import { button, el, fill, set, write } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { follow } from "../bridge/actions.js";

const line = el("p", { id: "message" });
const pairs = el("ul", { id: "pairs", "aria-label": t("pairs.label") });
const choices = el("div", "choices");
const panel = el("div", "panel", line, pairs, choices);
/** All the words that the board makes room for. */
export const stack = el("div", "stack", panel);
export const coach = el("div", { id: "coach" }, stack);

/** @type {Map<string, HTMLElement>} Kept while they are on offer, so that they keep the focus. */
let buttons = new Map();
let rendered = "";

/** @type {(view: View) => boolean} Whether anything changed. */
export function renderCoach(view) {
  const { advice } = view;
  const wanted = JSON.stringify(advice);
  if (wanted === rendered) return false;
  write(line, advice.sentences.map(say).join(" "));
  fill(pairs, ...advice.pairs.map(example));
  buttons = new Map(
    advice.choices.map((choice) => {
      const key = JSON.stringify(choice);
      return [key, buttons.get(key) ?? choiceButton(choice)];
    }),
  );
  const offered = [...buttons.values()];
  const same = offered.length === choices.children.length;
  if (!same || offered.some((each, index) => each !== choices.children[index])) {
    fill(choices, ...offered);
  }
  set(panel, { hidden: !line.textContent && !offered.length, "data-choices": offered.length });
  rendered = wanted;
  return true;
}

let hushes = 0;

/** A celebration or a result speaks for the table. @returns {() => void} to call once it is over */
export function hushTable() {
  /** @param {number} change */
  function count(change) {
    hushes += change;
    set(panel, { "data-hushed": hushes > 0 });
  }
  count(1);
  return () => count(-1);
}

/** @param {Choice} choice */
export function choiceButton(choice) {
  const { action, label, primary } = choice;
  const attributes = { class: primary ? "button primary" : "button", "data-action": action };
  return button(say(label), null, () => follow(choice), attributes);
}

/** @param {string[]} cards that leave together */
function example(cards) {
  const ranks = cards.map(([rank]) => rank);
  const tiles = cards.map(([rank, suit]) =>
    el("b", { "aria-hidden": "true", "data-suit": suit }, t(`shortRank.${rank}`)),
  );
  return el("li", "", ...tiles, el("span", "unseen", t("pairs.one", { ranks })));
}
