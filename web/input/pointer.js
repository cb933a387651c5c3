// Taps and drags, by mouse, touch or pen.

import { acknowledge } from "../base/boot.js";
import { byId } from "../base/dom.js";
import { state } from "../base/state.js";
import { act } from "../bridge/actions.js";
import { overlap } from "../table/boxes.js";
import { cardButton, spots } from "../table/cards.js";
import { skipApplause } from "../table/motion.js";
import { geometry } from "../table/room.js";
import { drawControl } from "../table/tray.js";

/** @typedef {import("../table/cards.js").Spot} Spot */
/**
 * `onDraw` says that it is on the Draw control, which lies on a face-down stock.
 * @typedef {{spot: Spot, onDraw: boolean, pointer: number, x: number, y: number, dragging: boolean}} Press
 */

const SLACK = 24; // a press that moves less than this is an unsteady tap, not a drag
// How much of a dragged card must lie on another to be dropped on it, and on its own place to be back.
const [ON_TARGET, AT_HOME] = [1 / 3, 1 / 2];

const table = byId("table");
/** @type {Press | undefined} */
let press;
let pressedCard = false; // so the click that follows has been dealt with
let releasedAt = 0;

/** @param {Event} event */
const closest = ({ target }, selector = "") =>
  /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(selector));

const inReach = () => [...spots.values()].filter((spot) => spot.inReach);

/**
 * A card counts as lying where it is going, so that a tap need not wait for it to arrive.
 * @param {PointerEvent} event
 */
function spotAt(event) {
  const { left, top } = table.getBoundingClientRect();
  const point = { x: event.clientX - left, y: event.clientY - top, width: 1, height: 1 };
  const hits = inReach().filter(({ box }) => overlap(box, point));
  return hits.sort((a, b) => b.layer - a.layer)[0];
}

/** @param {PointerEvent} event */
function pressedSpot(event) {
  if (closest(event, ".on-stock")) {
    return [...spots.values()].find(({ place, depth }) => place === "stock" && !depth);
  }
  if (closest(event, "button:not(.card)")) return undefined;
  return spotAt(event) ?? spots.get(closest(event, ".card")?.dataset.card ?? "");
}

function draw() {
  act("draw");
  acknowledge(drawControl);
}

/** @param {string} card */
function tap(card) {
  act("tap", { card });
  acknowledge(cardButton(card));
}

/** @type {(press: Press, event: PointerEvent) => unknown} */
function drop({ spot: { card, box }, onDraw, x, y }, event) {
  const held = { ...box, x: box.x + event.clientX - x, y: box.y + event.clientY - y };
  const home = overlap(box, held) > AT_HOME;
  const onWaste = !home && overlap(geometry.waste, held) > ON_TARGET;
  if (onDraw) return onWaste && draw();
  if (home) return act("putDown");
  const pointed = spotAt(event);
  const targets = inReach()
    .filter(
      (spot) => spot.card !== card && (spot === pointed || overlap(spot.box, held) > ON_TARGET),
    )
    .sort((a, b) => overlap(b.box, held) - overlap(a.box, held));
  act("drop", { card, targets: targets.map((spot) => spot.card), onWaste });
  return acknowledge(cardButton(card));
}

/** @type {(card: string, offset: string) => void} An empty offset lets the card go. */
function carry(card, offset) {
  const element = cardButton(card);
  element.style.translate = offset;
  element.classList.toggle("dragged", offset !== "");
}

/** @returns {boolean} whether there was one */
export function cancelDrag() {
  if (!press) return false;
  const { spot, onDraw, dragging } = press;
  press = undefined;
  carry(spot.card, "");
  if (dragging && !onDraw) act("putDown");
  return dragging;
}

/** @param {PointerEvent} event */
function onDown(event) {
  cancelDrag(); // a second finger is a pinch, and a second button a change of mind
  if (event.button !== 0 || !event.isPrimary) return;
  const onButton = closest(event, "button:not(.card)");
  pressedCard = !onButton && skipApplause();
  if (pressedCard) return;
  const spot = pressedSpot(event);
  const { pointerId: pointer, clientX: x, clientY: y } = event;
  press = spot && {
    spot,
    onDraw: Boolean(closest(event, ".on-stock")),
    pointer,
    x,
    y,
    dragging: false,
  };
  pressedCard = Boolean(spot);
  if (!spot && !onButton && state.view?.selected) act("putDown");
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (press?.pointer !== event.pointerId) return;
  const { card, box, playable } = press.spot;
  const [x, y] = [event.clientX - press.x, event.clientY - press.y];
  if (!press.dragging) {
    const { view } = state;
    if (view?.playback || view?.table.paused || !(playable || press.onDraw)) return;
    press.dragging = Math.hypot(x, y) > Math.min(box.width * 0.4, SLACK);
    if (press.dragging && !press.onDraw) act("lift", { card });
  }
  carry(card, `${x}px ${y}px`);
}

/** @param {PointerEvent} event */
function onUp(event) {
  releasedAt = event.timeStamp;
  if (press?.pointer !== event.pointerId) return;
  const ended = press;
  press = undefined;
  carry(ended.spot.card, "");
  if (ended.dragging) drop(ended, event);
  else if (ended.onDraw) draw();
  else tap(ended.spot.card);
}

/** @param {MouseEvent} event keys and screen readers have no pointer, whose own click comes too late */
function onClick(event) {
  const byPointer = event.detail > 0 && event.timeStamp - releasedAt < 500;
  if (byPointer && pressedCard) return;
  const card = closest(event, ".card")?.dataset.card;
  if (closest(event, '#draw, [data-key="empty-stock"]')) draw();
  else if (card && !byPointer) tap(card);
}

export function listenToPointer() {
  table.addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", onUp);
  addEventListener("pointercancel", cancelDrag);
  table.addEventListener("click", onClick);
  addEventListener("click", (event) => acknowledge(closest(event, "#controls button")));
  // Otherwise Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
  table.addEventListener("touchmove", (event) => press?.dragging && event.preventDefault(), {
    passive: false,
  });
}
