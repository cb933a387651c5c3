// A result: what was earned, one sentence from the coach, and what to do next.

import { sample } from "../art/looks.js";
import { medal, rankPyramid } from "../art/medals.js";
import { landmark } from "../art/tiles.js";
import { trophy } from "../art/trophies.js";
import { say, t } from "../base/text.js";
import { hushTable } from "../table/coach.js";
import { Dialog, query } from "./frame.js";
import { openLooks } from "./looks.js";
import { art, aside, html, row, star } from "./parts.js";

export async function openEnding() {
  /** @type {EndingView | undefined} It names the dialog, so the first rendering has it already. */
  let first = await query({ type: "ending" });
  /** @param {Dialog} dialog */
  async function latest(dialog) {
    const ending = first ?? (await query({ type: "ending" }));
    first = undefined;
    return content(ending, dialog);
  }
  if (!first) return;
  const dialog = await new Dialog("ending", say(first.title), latest, { live: true }).open();
  if (dialog.element.open) dialog.closed.then(hushTable());
}

/** @type {(ending: EndingView | null, dialog: Dialog) => import("./frame.js").Content} */
function content(ending, dialog) {
  if (!ending) return aside("ending.replaced");
  const { news, idea, finding, warning, points, more } = ending;
  const body = html`${earned(ending)}${news.map(announcement)}
    <p class="finding" role="status">${idea && html`<b>${say(idea)}</b> `}${finding && say(finding)}</p>
    ${warning && html`<p class="soft">${say(warning)}</p>`}
    ${(points.length > 0 || more.length > 0) && theRest(ending, dialog)}`;
  return { body, foot: ending.choices.map((choice) => dialog.offer(choice)) };
}

/** @param {EndingView} ending */
function earned({ medal: kind, stars, rating, headline, facts }) {
  const shelf = html`<ul class="earned-stars">${stars.map(
    ({ earned: has, text }) => html`<li ?data-earned=${has}>${star(has)}<small>${say(text)}</small>
      <span class="unseen">${t(has ? "ending.starEarned" : "ending.starMissed")}</span></li>`,
  )}</ul>
    <span class="unseen" aria-hidden="true" data-stat="stars">${stars.filter((each) => each.earned).length}</span>`;
  const said = [kind && t(`ending.medal.${kind}`), ...facts.map(say)].filter(Boolean);
  return html`${stars.length > 0 && shelf}
    <div class="prize across">${kind && art(medal, kind)}<div>
      ${headline && html`<b>${say(headline)}</b>`}${rating && ratingNow(rating)}
      <p data-medal=${kind}>${said.map((fact) => html`<span>${fact}</span> `)}</p>
    </div></div>`;
}

/** @type {Record<News["kind"], (...names: string[]) => Node>} */
const PICTURES = {
  rank: (number) => rankPyramid(Number(number)),
  trophy: (metal, month) => trophy(metal, Number(month)),
  chapter: landmark,
  look: sample,
};

/** @param {News} news a new look leads to where it is chosen */
const announcement = ({ kind, picture, text }) =>
  kind === "look"
    ? html`<button type="button" class="unlock" data-news=${kind} @click=${openLooks}
        >${art(PICTURES[kind], ...picture)}<b>${say(text)}</b></button>`
    : html`<p class="unlock" data-news=${kind}>${art(PICTURES[kind], ...picture)}<b>${say(text)}</b></p>`;

/** @param {RatingView} rating */
const ratingNow = ({ rating, change }) => html`<b>${t("puzzles.rating")}
  <span data-stat="rating">${rating}</span>
  ${change !== 0 && html`<span class="tag" ?data-fell=${change < 0}>${change < 0 ? "−" : "+"}${Math.abs(change)}</span>`}</b>`;

/** @type {(label: string, points: string | number) => unknown} */
const line = (label, points) => html`<tr><th scope="row">${label}</th><td>${points}</td></tr>`;

/** @type {(ending: EndingView, dialog: Dialog) => unknown} */
const theRest = (ending, dialog) => html`
  <details data-action="more"><summary>${t("ending.more")}</summary>
    ${row(ending.more.map((choice) => dialog.offer(choice)))}
    ${ending.details.map((detail) => html`<p class="verdict">${say(detail)}</p>`)}
    ${ending.points.length > 0 && sums(ending)}
  </details>`;

/** @param {EndingView} ending */
const sums = ({ points, score, best }) => html`
    <table class="breakdown" aria-label=${t("ending.breakdown")}>
      <tbody>${points.map((each) => line(say(each.text), each.points))}</tbody>
      <tfoot>${line(t("figure.score"), score)}</tfoot>
    </table>
    ${best && html`<div class="verdict"><p>${say(best.text)}</p>${best.missed && html`<small>${say(best.missed)}</small>`}</div>`}`;
