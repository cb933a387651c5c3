// The marks and odds that a card or the stock wears, for the eye and for the ear.

import { percent, t } from "../base/text.js";

/** Stirring is not here: it waits for a pause in play, and is never spoken. */
const ATTRIBUTES = {
  hinted: "data-hint",
  partner: "data-partner",
  losing: "data-losing",
  mentioned: "data-mentioned",
  doomed: "data-doomed",
};

/** @type {(view: View, target: string) => import("../base/dom.js").Attributes} */
export function markAttributes({ marks, odds }, target) {
  /** @type {string[]} */
  const worn = marks[target] ?? [];
  const flags = Object.entries(ATTRIBUTES).map(([mark, name]) => [name, worn.includes(mark)]);
  return { ...Object.fromEntries(flags), "data-odds": target in odds && percent(odds[target]) };
}

/** @type {(view: View, target: string) => string[]} */
export function markWords({ marks, odds }, target) {
  const worn = (marks[target] ?? []).filter((mark) => mark in ATTRIBUTES);
  const words = worn.map((mark) => t(`state.${mark}`));
  return target in odds ? [...words, t("state.odds", { odds: percent(odds[target]) })] : words;
}
