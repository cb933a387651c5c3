// Taps and drags, by mouse, touch or pen.

import { acknowledge } from "../base/boot.js";
import { byId } from "../base/dom.js";
import { state } from "../base/state.js";
import { act } from "../bridge/actions.js";
import { cardButton, spots } from "../table/cards.js";
import { overlap } from "../table/geometry.js";

const SLACK = 24; // a press that moves less than this is an unsteady tap, not a drag

const table = byId("table");
/** @type {{card: string, pointer: number, x: number, y: number, dragging: boolean} | undefined} */
let press;

/** @param {Event} event */
const closest = ({ target }, selector = "") =>
  /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(selector));

const inReach = () => [...spots.values()].filter((spot) => spot.inReach);

/**
 * A card counts as lying where it is going, so that a tap need not wait for it to arrive.
 * @param {PointerEvent} event
 */
function cardUnder(event) {
  if (closest(event, "#draw, .choices")) return undefined;
  const { left, top } = table.getBoundingClientRect();
  const point = { x: event.clientX - left, y: event.clientY - top, width: 1, height: 1 };
  const hits = inReach().filter(({ box }) => overlap(box, point));
  return hits.sort((a, b) => b.layer - a.layer)[0]?.card ?? closest(event, ".card")?.dataset.card;
}

/** @param {string} card */
function tap(card) {
  acknowledge(cardButton(card));
  act("tap", { card });
}

/** @type {(card: string, x: number, y: number) => string[]} The cards under a dragged one. */
function targets(card, x, y) {
  const home = spots.get(card)?.box;
  if (!home) return [];
  const held = { ...home, x: home.x + x, y: home.y + y };
  const touched = inReach().filter(({ box }) => overlap(box, held));
  const byOverlap = touched.sort((a, b) => overlap(b.box, held) - overlap(a.box, held));
  return byOverlap.map((spot) => spot.card).filter((each) => each !== card);
}

/** @type {(card: string, offset: string) => void} An empty offset lets the card go. */
function carry(card, offset) {
  const element = cardButton(card);
  element.style.translate = offset;
  element.classList.toggle("dragged", offset !== "");
}

table.addEventListener("pointerdown", (event) => {
  if (event.button !== 0) return;
  if (press) carry(press.card, ""); // a second finger: this is a pinch
  const card = event.isPrimary ? cardUnder(event) : undefined;
  const { pointerId: pointer, clientX: x, clientY: y } = event;
  press = card ? { card, pointer, x, y, dragging: false } : undefined;
  if (event.isPrimary && !card && state.view?.selected && !closest(event, "button")) act("putDown");
});

addEventListener("pointermove", (event) => {
  if (press?.pointer !== event.pointerId) return;
  const [x, y] = [event.clientX - press.x, event.clientY - press.y];
  if (!press.dragging) {
    const { view } = state;
    const loose = !view?.playback && view?.table.cards.playable.includes(press.card);
    if (!loose) return;
    const width = spots.get(press.card)?.box.width ?? 0;
    press.dragging = Math.hypot(x, y) > Math.min(width * 0.4, SLACK);
    if (press.dragging) act("lift", { card: press.card });
  }
  carry(press.card, `${x}px ${y}px`);
});

addEventListener("pointerup", (event) => {
  if (press?.pointer !== event.pointerId) return;
  const { card, dragging } = press;
  const [x, y] = [event.clientX - press.x, event.clientY - press.y];
  press = undefined;
  carry(card, "");
  if (!dragging) return tap(card);
  acknowledge(cardButton(card));
  act("drop", { card, targets: targets(card, x, y) });
});

// Otherwise Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
table.addEventListener("touchmove", (event) => press?.dragging && event.preventDefault(), {
  passive: false,
});

addEventListener("pointercancel", () => {
  if (press) carry(press.card, "");
  press = undefined;
});

// Keys and screen readers click with no pointer. A pointer's own click has been dealt with above.
let pointerAt = Number.NEGATIVE_INFINITY;
table.addEventListener("pointerup", (event) => {
  pointerAt = event.timeStamp;
});
table.addEventListener("click", (event) => {
  const card = closest(event, ".card")?.dataset.card;
  if (card && (event.detail === 0 || event.timeStamp - pointerAt > 500)) tap(card);
});

addEventListener("click", (event) => acknowledge(closest(event, "#draw, #controls button")));
