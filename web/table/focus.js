// Keyboard focus on the table: arrows follow the board's shape, and focus outlives its card.

import { cardButton, spots, trayLine } from "./cards.js";
import { geometry } from "./room.js";
import { drawControl } from "./tray.js";

/** @typedef {{element: HTMLElement, row: number, x: number, y: number}} Stop */

/** @returns {Stop[]} */
function stops() {
  const cards = [...spots.values()]
    .filter(({ inReach }) => inReach)
    .map(({ card, line, box }) => ({ element: cardButton(card), row: line, x: box.x, y: box.y }));
  if (!geometry || drawControl.hidden) return cards;
  const [x, y] = [drawControl.style.left, drawControl.style.top].map(parseFloat);
  return [...cards, { element: drawControl, row: trayLine(geometry), x, y }];
}

/** @type {(candidates: Stop[], distance: (stop: Stop) => number) => Stop | undefined} */
const nearest = (candidates, distance) => candidates.sort((a, b) => distance(a) - distance(b))[0];

/** @param {Stop} [from] */
export function focusTable(from) {
  const open = stops().filter(({ element }) => element.tabIndex === 0);
  const target = from ? nearest(open, ({ x, y }) => Math.hypot(x - from.x, y - from.y)) : open[0];
  target?.element.focus({ preventScroll: true });
}

/** @type {(across: number, down: number) => void} One of the two is -1 or 1. */
export function moveFocus(across, down) {
  const all = stops();
  const from = all.find(({ element }) => element === document.activeElement);
  if (!from) return focusTable();
  const ahead = all.filter(({ row, x }) =>
    down ? (row - from.row) * down > 0 : row === from.row && (x - from.x) * across >= 0,
  );
  // Of two cards equally near, down takes the left and up the right, so each undoes the other.
  /** @param {Stop} stop */
  const distance = ({ row, x }) => Math.abs(row - from.row) * 1e5 + Math.abs(x - from.x + down);
  const others = ahead.filter((stop) => stop !== from);
  nearest(others, distance)?.element.focus();
}

/**
 * Renders. If that takes away the element in focus, the nearest playable card gets it.
 * @template T
 * @param {() => T} render
 */
export function keepFocus(render) {
  const held = document.activeElement;
  if (!held?.closest("#table")) return render();
  const from = stops().find(({ element }) => element === held);
  const result = render();
  const now = document.activeElement;
  if (now === document.body || now?.hasAttribute("inert")) focusTable(from);
  return result;
}
