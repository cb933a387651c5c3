// How cards move. Only transform and opacity change, and no tap ever waits for them.

import { reducedMotion } from "../base/dom.js";

/** @type {Animation[]} Those that take whole cards away from their places. */
let flights = [];

/** @type {(element: Element | null, frames: Keyframe[], timing: KeyframeAnimationOptions) => Animation[]} */
export function animate(element, frames, timing) {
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
export function fly(animations) {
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
