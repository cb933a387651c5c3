// Small standing facts at the edge of the table: ranks left, the winnability light, saving.

import { icon } from "../art/icons.js";
import { byId, el, fill } from "../base/dom.js";
import { t } from "../base/text.js";
import { cannotSave } from "../bridge/storage.js";

/** @type {Record<string, string>} */
const LIGHTS = { winnable: "check", unwinnable: "cross", searching: "clock", unknown: "help" };

const standing = el("div");
const passing = el("div", { role: "status" });
export const badges = el("div", { id: "badges" }, standing, passing);

/** @type {(picture: string, text: string, kind: string) => HTMLElement} */
const badge = (picture, text, kind) =>
  el("p", { class: "badge", "data-badge": kind }, icon(picture), text);

/** @param {PlaybackView} playback */
const progress = ({ kind, name, index, count }) => t(`playback.${kind}`, { name, index, count });

/** @param {View} view */
export function drawBadges({ table, light, playback }) {
  fill(
    standing,
    playback && badge("eye", progress(playback), "playback"),
    light && badge(LIGHTS[light], t(`light.${light}`), light),
    cannotSave() && badge("warning", t("storage.notSaving"), "unsaved"),
  );
  const ranks = byId("ranks");
  ranks.hidden = !table.ranksLeft;
  ranks.setAttribute("aria-label", t("table.ranksLeft"));
  const counts = (table.ranksLeft ?? []).map(([rank, count]) =>
    el(
      "li",
      { "data-count": count },
      el("b", { "aria-hidden": "true" }, t(`shortRank.${rank}`)),
      el("span", { "aria-hidden": "true" }, count),
      el("span", "unseen", t("table.rankLeft", { rank, count })),
    ),
  );
  fill(ranks, ...counts);
}

/** @param {string} text good news that needs no answer */
export function mention(text) {
  const note = badge("check", text, "news");
  passing.append(note);
  setTimeout(() => note.remove(), 6000);
}
