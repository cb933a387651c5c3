// A result: what was earned, one sentence from the coach, and what to do next.

import { medal } from "../art/medals.js";
import { say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { art, aside, html, row, star } from "./parts.js";

export async function openEnding() {
  /** @type {EndingView | null} */
  const ending = await query({ type: "ending" });
  const options = { live: true, style: "screens" };
  if (ending) await new Dialog("ending", say(ending.title), content, options).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  /** @type {EndingView | null} */
  const ending = await query({ type: "ending" });
  if (!ending) return aside("ending.replaced");
  const { finding, best, warning, points, score } = ending;
  const [first, ...others] = ending.choices.map((choice) => dialog.offer(choice));
  const sums = html`<details><summary>${t("ending.breakdown")}</summary>
    <table class="breakdown">
      <tbody>${points.map((each) => line(say(each.text), each.points))}</tbody>
      <tfoot>${line(t("figure.score"), score)}</tfoot>
    </table></details>`;
  // The coach's news comes late, so it comes last, where it moves nothing.
  return html`
    <div class="column">${earned(ending)}</div>
    <div class="column next">
      ${row(first)}${others.length > 0 && row(others)}
      ${warning && html`<p class="soft">${say(warning)}</p>`}
      ${points.length > 0 && sums}
    </div>
    <div class="column">
      <p class="finding" role="status">${finding && say(finding)}</p>
      ${best && possible(best)}
    </div>`;
}

/** @param {EndingView} ending */
function earned({ medal: kind, stars, facts, points, score }) {
  const shelf = html`<ul class="earned-stars">${stars.map(
    ({ earned: has, text }) => html`<li ?data-earned=${has}>${star(has)}<small>${say(text)}</small>
      <span class="unseen">${t(has ? "ending.starEarned" : "ending.starMissed")}</span></li>`,
  )}</ul>
    <span class="unseen" aria-hidden="true" data-stat="stars">${stars.filter((each) => each.earned).length}</span>`;
  const title = kind
    ? t(`ending.medal.${kind}`)
    : points.length > 0 && t("ending.points", { score });
  return html`${stars.length > 0 && shelf}
    <div class="summary">${kind && art(medal, kind)}<div>
      ${title && html`<b data-medal=${kind}>${title}</b>`}
      ${facts.map((fact) => html`<p>${say(fact)}</p>`)}
    </div></div>`;
}

/** @type {(label: string, points: string | number) => unknown} */
const line = (label, points) => html`<tr><th scope="row">${label}</th><td>${points}</td></tr>`;

/** @param {BestView} best */
const possible = ({ text, proven, perfect, missed }) => html`
  <div class="verdict" data-best=${proven ?? ""}>
    <p>${perfect && html`<b>${star(true)}${t("ending.perfect")}</b>`} ${say(text)}</p>
    ${missed && html`<p class="soft">${say(missed)}</p>`}
  </div>`;
