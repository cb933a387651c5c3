// Small standing facts in a corner of the table.

import { icon } from "../art/icons.js";
import { el, fill } from "../base/dom.js";
import { say } from "../base/text.js";
import { cannotSave } from "../bridge/storage.js";

/** @type {Record<string, string>} */
const PICTURES = {
  playback: "eye",
  winnable: "check",
  unwinnable: "cross",
  searching: "clock",
  unknown: "help",
  odds: "chart",
  unsaved: "warning",
};
/** @type {BadgeView} */
const UNSAVED = { kind: "unsaved", text: ["storage.notSaving", {}] };

export const badges = el("div", { id: "badges" });
export const news = el("div", { id: "news", role: "status" });
let rendered = "";

/** @type {(kind: string, text: string, picture?: string) => HTMLElement} */
const badge = (kind, text, picture) =>
  el("p", { class: "badge", "data-badge": kind }, picture && icon(picture), text);

/** @type {(view: View) => boolean} Whether anything changed. */
export function renderBadges(view) {
  const all = cannotSave() ? [...view.badges, UNSAVED] : view.badges;
  const wanted = JSON.stringify(all);
  if (wanted === rendered) return false;
  fill(badges, ...all.map(({ kind, text }) => badge(kind, say(text), PICTURES[kind])));
  rendered = wanted;
  return true;
}

/** @param {string} text good news that needs no answer */
export function mention(text) {
  const note = badge("news", text, "check");
  fill(news, note);
  setTimeout(() => note.remove(), 5000);
}
