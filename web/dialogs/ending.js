// A result: what was earned, one sentence from the coach, and what to do next.

import { medal } from "../art/medals.js";
import { say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { art, aside, html, row, star } from "./parts.js";
import { rankCard } from "./progress.js";

export async function openEnding() {
  /** @type {EndingView | undefined} It names the dialog, so the first rendering has it already. */
  let first = await query({ type: "ending" });
  /** @param {Dialog} dialog */
  async function latest(dialog) {
    const ending = first ?? (await query({ type: "ending" }));
    first = undefined;
    return content(ending, dialog);
  }
  if (first) await new Dialog("ending", say(first.title), latest, { live: true }).open();
}

/** @type {(ending: EndingView | null, dialog: Dialog) => import("./frame.js").Content} */
function content(ending, dialog) {
  if (!ending) return aside("ending.replaced");
  const { rank, idea, finding, best, warning, points, more } = ending;
  const perfect = best?.perfect && html`<b>${t("ending.perfect")}</b>`;
  const body = html`
    <div class="column">${earned(ending)}</div>
    <div class="column">
      ${rank && rankCard(rank)}
      <p class="finding" role="status">${idea && html`<b>${say(idea)}</b> `}${perfect || (finding && say(finding))}</p>
      ${(points.length > 0 || more.length > 0) && theRest(ending, dialog)}
      ${warning && html`<p class="soft">${say(warning)}</p>`}
    </div>`;
  return { body, foot: ending.choices.map((choice) => dialog.offer(choice)) };
}

/** @param {EndingView} ending */
function earned({ medal: kind, stars, rating, facts, points, score }) {
  const shelf = html`<ul class="earned-stars">${stars.map(
    ({ earned: has, text }) => html`<li ?data-earned=${has}>${star(has)}<small>${say(text)}</small>
      <span class="unseen">${t(has ? "ending.starEarned" : "ending.starMissed")}</span></li>`,
  )}</ul>
    <span class="unseen" aria-hidden="true" data-stat="stars">${stars.filter((each) => each.earned).length}</span>`;
  return html`${stars.length > 0 && shelf}
    <div class="summary">${kind && html`<span class="prize">${art(medal, kind)}</span>`}<div>
      ${kind && html`<b data-medal=${kind}>${t(`ending.medal.${kind}`)}</b>`}
      ${points.length > 0 && html`<b>${t("ending.points", { score })}</b>`}
      ${rating && ratingNow(rating)}
      ${facts.map((fact) => html`<p>${say(fact)}</p>`)}
    </div></div>`;
}

/** @param {RatingView} rating */
const ratingNow = ({ rating, change }) => html`<p class="rating">${t("puzzles.rating")}
  <b data-stat="rating">${rating}</b>
  ${change !== 0 && html`<span class="tag" ?data-fell=${change < 0}>${change < 0 ? "−" : "+"}${Math.abs(change)}</span>`}</p>`;

/** @type {(label: string, points: string | number) => unknown} */
const line = (label, points) => html`<tr><th scope="row">${label}</th><td>${points}</td></tr>`;

/** @type {(ending: EndingView, dialog: Dialog) => unknown} */
const theRest = (ending, dialog) => html`
  <details data-action="more"><summary>${t("ending.more")}</summary>
    ${row(ending.more.map((choice) => dialog.offer(choice)))}
    ${ending.points.length > 0 && sums(ending)}
  </details>`;

/** @param {EndingView} ending */
const sums = ({ points, score, best }) => html`
    <table class="breakdown" aria-label=${t("ending.breakdown")}>
      <tbody>${points.map((each) => line(say(each.text), each.points))}</tbody>
      <tfoot>${line(t("figure.score"), score)}</tfoot>
    </table>
    ${best && html`<div class="verdict"><p>${say(best.text)}</p>${best.missed && html`<small>${say(best.missed)}</small>`}</div>`}`;
