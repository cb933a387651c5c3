// Puzzles: the rating with its chart, and every way to pick one.

import { fill, line, svg } from "../art/svg.js";
import { dateText, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { aside, figure, heading, html, oneOf } from "./parts.js";
import { tiles } from "./play.js";

export function openPuzzles() {
  return new Dialog("puzzles", t("puzzles.title"), content).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  const { rating, solved, chart, ways, ideas, missed, own, next } = await query({
    type: "puzzles",
  });
  /** @type {(key: string, all: Tile[]) => unknown} */
  const waiting = (key, all) => html`<details data-action=${key.slice(key.indexOf(".") + 1)}>
    <summary>${t(key)} <span class="tag">${all.length || ""}</span></summary>
    ${all.length ? tiles(all, dialog, "halves") : aside(`${key}.none`)}</details>`;
  const body = html`
    <div class="column">
      <dl class="figures">${figure("puzzles.rating", rating, "rating")}${figure("puzzles.solved", solved)}</dl>
      ${chart ? ratingChart(chart) : html`<p>${t("puzzles.line")} ${t("puzzles.about")}</p>`}
      ${oneOf("puzzleLevel", ["easier", "usual", "harder"])}${tiles(ways, dialog)}
    </div>
    <div class="column">
      <div>${waiting("puzzles.missed", missed)}${waiting("puzzles.own", own)}</div>
      ${heading("puzzles.ideas")}${tiles(ideas, dialog, "halves")}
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
  const curve = fill("raised", `${path}V100H0z`) + line("accent", 2.5, path);
  const words = t("puzzles.chart", { first: ratings[0], last: ratings[ratings.length - 1] });
  const dates = [...new Set([since, until].map((at) => dateText(at, { dateStyle: "medium" })))];
  /** @param {unknown[]} labels */
  const axis = (labels) => html`<div>${labels.map((label) => html`<small>${label}</small>`)}</div>`;
  return html`<div class="rating-chart" role="img" aria-label=${words}>
    ${axis([high, low])}${svg("", "0 0 100 100", curve, 'preserveAspectRatio="none"')}${axis(dates)}
  </div>`;
}
