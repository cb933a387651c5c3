// Small standing facts in a corner of the table.

import { icon } from "../art/icons.js";
import { el, fill } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { saveCopy } from "../bridge/copy.js";
import { cannotSave } from "../bridge/storage.js";

/** @type {Record<string, string>} */
const PICTURES = {
  playback: "eye",
  winnable: "check",
  unwinnable: "cross",
  searching: "clock",
  unknown: "help",
  odds: "chart",
};

export const badges = el("div", { id: "badges" });
export const news = el("div", { id: "news", role: "status" });
let rendered = "";

/** @type {(kind: string, text: string, picture?: string) => HTMLElement} */
const badge = (kind, text, picture) =>
  el("p", { class: "badge", "data-badge": kind }, picture && icon(picture), text);

/** @param {import("../base/dom.js").Child[]} before what comes before its own words */
export const offerCopy = (...before) =>
  el(
    "button",
    { type: "button", class: "save-copy", "data-action": "export", click: () => saveCopy() },
    ...before,
    el("u", "", t("backup.export")),
  );

function unsavedBadge() {
  const offer = offerCopy(el("span", "", t("storage.notSaving")), " ");
  return el("p", { class: "badge", "data-badge": "unsaved" }, icon("warning"), offer);
}

/** @type {(view: View) => boolean} Whether anything changed. */
export function renderBadges(view) {
  const wanted = JSON.stringify([view.badges, cannotSave()]);
  if (wanted === rendered) return false;
  const all = view.badges.map(({ kind, text }) => badge(kind, say(text), PICTURES[kind]));
  fill(badges, ...all, cannotSave() && unsavedBadge());
  rendered = wanted;
  return true;
}

/** @param {string} text good news that needs no answer */
export function mention(text) {
  const note = badge("news", text, "check");
  fill(news, note);
  setTimeout(() => note.remove(), 5000);
}
