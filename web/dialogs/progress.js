// What the player has earned over all games: the rank, trophies, medals and the next look.

import { sample } from "../art/looks.js";
import { medal, rankPyramid, trophy } from "../art/medals.js";
import { say, t } from "../base/text.js";
import { openLooks } from "./looks.js";
import { art, aside, heading, html } from "./parts.js";

/** @param {RankView} rank its bar grows by the steps just gained */
export function rankCard({ number, ranks, title, new: isNew, gained, way, now, span }) {
  const ends = `--from: ${Math.max(now - gained, 0) / span}; --to: ${now / span}`;
  return html`<div class="rank-card" ?data-new=${isNew}>
    ${art(rankPyramid, number)}
    <div>
      <p><b>${isNew ? t("progress.promoted", { title }) : say(title)}</b>
        <span class="tag">${gained ? t("progress.gained", { count: gained }) : t("progress.rank", { number, ranks })}</span></p>
      <div class="meter" .style=${ends}></div>
      <small>${say(way)}</small>
    </div>
  </div>`;
}

/** @param {LooksView} looks */
export function nextLook({ steps, next, looks }) {
  const { kind, id } = next ?? looks[0];
  const words = next
    ? t("journey.unlock", { count: next.steps - steps, look: t(`look.${kind}.${id}`) })
    : t("journey.unlock.all");
  return html`<button type="button" class="unlock" @click=${openLooks}
    ><span>${words}</span>${art(sample, kind, id)}</button>`;
}

/** @type {(picture: (kind: string) => Node, counts: Record<string, number>) => unknown} */
const shelf = (picture, counts) =>
  html`<ul class="shelf">${Object.entries(counts).map(
    ([kind, count]) => html`<li ?data-earned=${count > 0}>${art(picture, kind)}
      <b>${t("stats.medalCount", { medal: t(`medal.${kind}`), count })}</b></li>`,
  )}</ul>`;

/** @param {ProgressView} progress */
export const earnings = ({ rank, trophies, medals, looks }) => html`
  ${rankCard(rank)}<span class="unseen" aria-hidden="true" data-stat="rank">${rank.number}</span>
  ${aside("progress.about", { count: looks.steps })}${nextLook(looks)}
  ${heading("progress.trophies")}${shelf(trophy, trophies)}
  ${!Object.values(trophies).some(Boolean) && aside("progress.noTrophy")}
  ${heading("progress.medals")}${shelf(medal, medals)}`;
