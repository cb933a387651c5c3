// Flourishes. They move only transform and opacity, and nothing ever waits for one.

import { reducedMotion } from "../base/dom.js";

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

/** @type {(cards: HTMLElement[], table: HTMLElement) => void} The removed cards rise as a sun. */
export function celebrate(cards, { clientWidth, clientHeight }) {
  const [width, height] = [cards[0].offsetWidth, cards[0].offsetHeight];
  // On an upright screen, the sun stays above the advice and the stock.
  const sky = clientHeight * (clientHeight > clientWidth ? 0.66 : 1);
  const radius = Math.min(clientWidth, sky) * 0.48 - height / 2;
  const centre = `translate(${clientWidth / 2}px, ${sky / 2}px)`;
  flights = cards.flatMap((card, index) => {
    /** @type {(spin: number, reach: number) => string} */
    const ray = (spin, reach) =>
      `${centre} rotate(${index / cards.length + spin}turn) translate(${-width / 2}px, ${-radius * reach - height / 2}px)`;
    const frames = [
      { transform: ray(0, 0.9), opacity: 1, offset: 0.2, easing: "linear" },
      { transform: ray(0.3, 1), opacity: 1, offset: 0.8 },
      { transform: ray(0.4, 2.5), opacity: 0, offset: 1 },
    ];
    return animate(card, frames, { duration: 2600, delay: 200 + index * 10 });
  });
}
