// How cards move, and the flourishes of a move or a win. Only transform and opacity change, and
// no tap ever waits for them.

import { icon } from "../art/icons.js";
import { byId, el, reducedMotion } from "../base/dom.js";
import { t } from "../base/text.js";
import { onWatching } from "../base/time.js";
import { around, putAt } from "./boxes.js";

/** @type {Animation[]} Those that take whole cards away from their places. */
let flights = [];

/** @type {(element: Element | null, frames: Keyframe[], timing: KeyframeAnimationOptions) => Animation[]} */
function animate(element, frames, timing) {
  return !element || reducedMotion.matches ? [] : [element.animate(frames, timing)];
}

/** @param {HTMLElement} card */
export function flip(card) {
  const frames = [{ transform: "scaleX(0.1)" }, { transform: "none" }];
  animate(card.firstElementChild, frames, { duration: 200, easing: "ease-out" });
}

/** @param {Element | null} element */
export function shake(element) {
  const frames = [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}%)` }));
  animate(element, frames, { duration: 320 });
}

/** @type {(animations: Animation[]) => Promise<unknown>} Settles when they end or are landed. */
function fly(animations) {
  flights = animations;
  return Promise.allSettled(flights.map(({ finished }) => finished));
}

export function landFlights() {
  for (const flight of flights) flight.cancel();
  flights = [];
}

/** @type {(cards: HTMLElement[], from: {x: number, y: number}) => void} */
export function deal(cards, from) {
  const start = `translate(${from.x}px, ${from.y}px)`;
  // Each card waits within its keyframes. A delay would wake the main thread as each one ended.
  flights = cards.flatMap((card, index) => {
    const leaves = (0.5 * index) / cards.length;
    const { transform } = card.style;
    const frames = [
      { transform: start, opacity: 0 },
      { transform: start, opacity: 0, offset: leaves },
      { transform: start, opacity: 1, offset: leaves, easing: "ease-out" },
      { transform, opacity: 1, offset: leaves + 0.5 },
      { transform, opacity: 1 },
    ];
    return animate(card, frames, { duration: 600 });
  });
}

/** @typedef {import("./boxes.js").Box} Box */

const UNSKIPPED = 450; // the second tap of a pair, after the one that won, skips nothing

const table = byId("table");

/** @type {(element: HTMLElement, box: Box, frames: Keyframe[], duration: number) => Animation[]} */
function flash(element, box, frames, duration) {
  if (reducedMotion.matches) return [];
  element.setAttribute("aria-hidden", "true");
  putAt(element, box);
  table.append(element);
  const animation = element.animate(frames, { duration });
  animation.onfinish = animation.oncancel = () => element.remove();
  return [animation];
}

/** @type {(points: number, from: Box) => void} */
export function floatPoints(points, from) {
  const frames = [
    { transform: "scale(0.6)", opacity: 0, easing: "ease-out" },
    { transform: "translateY(-12%)", opacity: 1, offset: 0.15 },
    { transform: "translateY(-38%)", opacity: 1, offset: 0.7 },
    { transform: "translateY(-55%)", opacity: 0 },
  ];
  flash(el("div", "points", el("b", "", t("figure.gained", { points }))), from, frames, 950);
}

/** @param {Box[]} slots of a row that has just been emptied */
export function markRow(slots) {
  const row = around(slots, 0);
  const box = { ...row, x: row.x - slots[0].width / 2, width: row.width + slots[0].width };
  const frames = [
    { transform: "scaleX(0.1)", opacity: 0, easing: "ease-out" },
    { transform: "none", opacity: 1, offset: 0.4 },
    { transform: "scaleY(0.5)", opacity: 0 },
  ];
  flash(el("div", "cleared-row"), box, frames, 900);
}

/** @type {Promise<unknown>} Settles when the latest win has been shown to its end, or skipped. */
export let applause = Promise.resolve();
let wonAt = Number.POSITIVE_INFINITY;

/** @typedef {import("./celebrations.js").Celebration} Celebration */

export const FLOURISH = 1100;

/** @param {Celebration} sun it rises over a cleared board, in the time before the next is dealt */
export function flourish({ disc }) {
  const frames = [
    { transform: "translateY(30%) scale(0.3)", opacity: 0, easing: "ease-out" },
    { transform: "none", opacity: 1, offset: 0.35 },
    { transform: "none", opacity: 1, offset: 0.8 },
    { transform: "scale(1.3)", opacity: 0 },
  ];
  flash(el("div", "sun", icon("check")), disc, frames, FLOURISH);
}

/** @type {(cards: HTMLElement[], celebration: Celebration, newBest: boolean) => void} */
export function celebrate(cards, { disc: middle, flight }, newBest) {
  if (!cards.length) return;
  const rays = cards.flatMap((card, index) => {
    const [poses, leaves] = [flight(index, cards.length), 0.08 + (0.25 * index) / cards.length];
    const frames = poses.map((transform, step) => ({
      transform,
      opacity: Math.min(step, 1),
      offset: leaves + (0.6 * step) / (poses.length - 1),
    }));
    return animate(card, [{ ...frames[0], offset: 0 }, ...frames], { duration: 2400 });
  });
  const best = newBest && el("b", "", t("figure.newBest"));
  const disc = el("div", "sun", icon(newBest ? "starFilled" : "pyramid"), best);
  const frames = [
    { transform: "scale(0.3)", opacity: 0 },
    { transform: "scale(0.3)", opacity: 0, offset: 0.15, easing: "ease-out" },
    { transform: "none", opacity: 1, offset: 0.3 },
    { transform: "none", opacity: 1, offset: 0.85 },
    { transform: "none", opacity: 0 },
  ];
  wonAt = performance.now();
  applause = fly([...rays, ...flash(disc, middle, frames, 2500)]).then(() => {
    wonAt = Number.POSITIVE_INFINITY;
  });
}

/** @returns {boolean} whether a win is being shown, in which case the input means nothing else */
export function skipApplause() {
  if (performance.now() - wonAt > UNSKIPPED) landFlights();
  return Number.isFinite(wonAt);
}

onWatching(() => Number.isFinite(wonAt) && landFlights());
