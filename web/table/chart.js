// The odds of each move of a reviewed game. It is a slider, so taps, drags and keys all move through it.

import { svg } from "../art/svg.js";
import { byId, el, fill, set, write } from "../base/dom.js";
import { percent, say, t } from "../base/text.js";
import { act } from "../bridge/actions.js";

const SNAP = 12; // a tap within so many pixels of a mistake means that mistake

/** @type {PlaybackView} */
let shown;
let pointing = false;
let rendered = "";

const picture = el("div", "odds-picture");
const cursor = el("div", "cursor");
const words = el("div", { class: "unseen", id: "chart-words" });
/** @type {HTMLInputElement} */
const slider = el("input", {
  type: "range",
  min: 0,
  "aria-label": t("chart.label"),
  "aria-describedby": words.id,
  pointerdown: () => {
    pointing = true;
  },
  keydown: () => {
    pointing = false;
  },
  input: () => act("step", { to: aimedAt(slider.valueAsNumber) }),
});
const [odds, accuracy] = [el("dd"), el("dd", { "data-stat": "accuracy" })];
const figures = el(
  "dl",
  "",
  el("div", "", el("dt", "", t("chart.odds")), odds),
  el("div", "", el("dt", "", t("chart.accuracy")), accuracy),
);
byId("chart").append(el("div", "plot", picture, cursor, slider), figures, words);

/** @param {number} index */
function aimedAt(index) {
  const reach = pointing ? (SNAP * shown.count) / slider.clientWidth : 0;
  const near = (shown.chart?.mistakes ?? [])
    .map((mistake) => mistake.index)
    .filter((at) => Math.abs(at - index) <= reach);
  return near.sort((a, b) => Math.abs(a - index) - Math.abs(b - index))[0] ?? index;
}

/** @param {number} index in per cent of the width */
const across = (index) => (100 * index) / (shown.count || 1);

/** @param {number | null | undefined} share */
const figure = (share) => (typeof share === "number" ? percent(share) : "–");

/** @param {PlaybackView | null} [playback] */
export function renderChart(playback) {
  if (!playback?.chart) return;
  shown = playback;
  const { chart, index, count } = playback;
  const now = chart.odds[index];
  const spoken = [t("playback.progress", { index: Math.min(index + 1, count), count })];
  if (now !== null) spoken.push(t("state.odds", { odds: figure(now) }));
  set(slider, { max: count, "aria-valuetext": spoken.join(", ") });
  slider.valueAsNumber = index;
  cursor.style.left = `${across(index)}%`;
  write(odds, figure(now));
  if (rendered === JSON.stringify(chart)) return;
  rendered = JSON.stringify(chart);
  write(accuracy, figure(chart.accuracy));
  fill(picture, curve(chart.odds), ...chart.mistakes.map(({ index }) => dot(index, chart.odds)));
  const sentences = [...chart.summary, ...chart.mistakes.map(({ text }) => text)].map(say);
  fill(words, ...[...new Set(sentences)].map((sentence) => el("p", "", sentence)));
  picture.parentElement?.setAttribute("title", chart.summary.map(say).join(" "));
}

/** @param {(number | null)[]} shares with gaps where they are not yet known */
function curve(shares) {
  /** @type {[x: number, y: number][][]} */
  const runs = [[]];
  for (const [index, share] of shares.entries()) {
    if (share === null) runs.push([]);
    else runs[runs.length - 1].push([across(index), 100 - Number(share)]);
  }
  const paths = runs
    .filter((run) => run.length > 1)
    .map((run) => {
      const line = `M${run.join(" ")}`;
      return `<path class="area" d="${line}V100H${run[0][0]}z"/><path class="line" d="${line}"/>`;
    });
  return svg("curve", "0 0 100 100", paths.join(""), 'preserveAspectRatio="none"');
}

/** @type {(index: number, shares: (number | null)[]) => HTMLElement} */
function dot(index, shares) {
  const element = el("span", { "data-mistake": index });
  Object.assign(element.style, { left: `${across(index)}%`, bottom: `${shares[index] ?? 50}%` });
  return element;
}
