// Puzzles: the rating with its chart, the ideas met, today's puzzle and the player's own.

import { fill, line, svg } from "../art/svg.js";
import { dateText, say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { aside, figure, heading, html } from "./parts.js";
import { tiles } from "./play.js";

export function openPuzzles() {
  return new Dialog("puzzles", t("puzzles.title"), content).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  const { rating, solved, chart, ideas, today, own, next } = await query({ type: "puzzles" });
  const body = html`
    <div class="column">
      <dl class="figures">${figure("puzzles.rating", rating, "rating")}${figure("puzzles.solved", solved)}</dl>
      ${chart ? ratingChart(chart) : html`<p>${t("puzzles.line")}</p>`}
      ${aside("puzzles.about")}${tiles([today], dialog)}
    </div>
    <div class="column">
      ${ideas.length > 0 && html`${heading("puzzles.ideas")}<div>${ideas.map(idea)}</div>`}
      ${heading("puzzles.own")}${own.length ? tiles(own, dialog) : aside("puzzles.own.none")}
    </div>`;
  return { body, foot: dialog.offer(next, "play") };
}

/** @param {RatingChart} chart between the round hundreds on either side of the ratings */
function ratingChart({ ratings, since, until }) {
  const low = 100 * Math.ceil(Math.min(...ratings) / 100 - 1);
  const high = 100 * Math.floor(Math.max(...ratings) / 100 + 1);
  const points = ratings.map(
    (rating, at) =>
      `${(100 * at) / (ratings.length - 1)} ${(100 * (high - rating)) / (high - low)}`,
  );
  const path = `M${points.join(" ")}`;
  const curve = fill("area", `${path}V100H0z`) + line("rating", 2.5, path);
  const words = t("puzzles.chart", { first: ratings[0], last: ratings[ratings.length - 1] });
  const dates = [...new Set([since, until].map((at) => dateText(at, { dateStyle: "medium" })))];
  /** @param {unknown[]} labels */
  const axis = (labels) => html`<div>${labels.map((label) => html`<small>${label}</small>`)}</div>`;
  return html`<div class="rating-chart" role="img" aria-label=${words}>
    ${axis([high, low])}${svg("", "0 0 100 100", curve, 'preserveAspectRatio="none"')}${axis(dates)}
  </div>`;
}

/** @param {IdeaView} idea */
const idea = ({ name, line: lesson, solved, tried, standing }) => html`
  <details class="idea" data-standing=${standing}>
    <summary>${say(name)}
      <span class="tag">${standing && t(`puzzles.${standing}`)}</span>
      <span><span class="meter" .style=${`--to: ${solved / tried}`}></span>
        <small>${t("puzzles.share", { solved, tried })}</small></span></summary>
    <p>${say(lesson)}</p>
  </details>`;
