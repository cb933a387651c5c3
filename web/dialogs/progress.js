// What the player has earned over all games: the rank, trophies, medals and the next look.

import { sample } from "../art/looks.js";
import { medal, rankPyramid } from "../art/medals.js";
import { trophy } from "../art/trophies.js";
import { dateText, say, t } from "../base/text.js";
import { openLooks } from "./looks.js";
import { art, aside, heading, html } from "./parts.js";

/** @param {RankView} rank */
const rankCard = ({
  number,
  ranks,
  title,
  way,
  now,
  span,
}) => html`<div class="rank-card across well">
  ${art(rankPyramid, number)}
  <div>
    <p><b>${say(title)}</b> <span class="tag">${t("progress.rank", { number, ranks })}</span></p>
    <div class="meter" .style=${`--to: ${now / span}`}></div>
    <small>${say(way)}</small>
  </div>
</div>`;

/** @param {LooksView} looks */
export function nextLook({ steps, next, looks }) {
  const { kind, id } = next ?? looks[0];
  const words = next
    ? t("journey.unlock", { count: next.steps - steps, look: t(`look.${kind}.${id}`) })
    : t("journey.unlock.all");
  return html`<button type="button" class="unlock" @click=${openLooks}
    >${art(sample, kind, id)}<span>${words}</span></button>`;
}

/** @type {(place: CabinetPlace, at: number) => unknown} A month's trophy, or its outline. */
function inCabinet({ metal, count }, at) {
  const month = dateText(`2026-${String(at + 1).padStart(2, "0")}-01`, { month: "short" });
  return html`<li data-trophy=${metal} ?data-earned=${count > 0}>${art(trophy, metal ?? "silver", at + 1)}
    <b>${count > 1 ? t("stats.medalCount", { medal: month, count }) : month}</b>
    <span class="unseen">${t(metal ? `trophy.${metal}` : "ending.starMissed")}</span></li>`;
}

/** @param {[kind: string, count: number]} medals */
const onShelf = ([kind, count]) => html`<li ?data-earned=${count > 0}>${art(medal, kind)}
  <b>${t("stats.medalCount", { medal: t(`medal.${kind}`), count })}</b></li>`;

/** @param {ProgressView} progress */
export const standing = ({ rank, looks }) => html`
  ${rankCard(rank)}<span class="unseen" aria-hidden="true" data-stat="rank">${rank.number}</span>
  ${aside("progress.about", { count: looks.steps })}${nextLook(looks)}`;

/** @param {ProgressView} progress */
export const prizes = ({ cabinet, medals }) => html`
  ${heading("progress.trophies")}<ul class="shelf cabinet">${cabinet.map(inCabinet)}</ul>
  ${!cabinet.some(({ count }) => count) && aside("progress.noTrophy")}
  ${heading("progress.medals")}<ul class="shelf">${Object.entries(medals).map(onShelf)}</ul>`;
