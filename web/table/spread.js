// The waste and the stock spread out in one row, which reads in the order of the draws. The
// waste's top card and the stock's next meet at the one gap, and are larger than the rest.

import { around, cardBox, TALL } from "./boxes.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {{waste: number, stock: number}} Piles how many cards each holds */

export const SPREAD = 6.4; // the width that a row wants, in widths of its larger cards
const GAP = 0.42;
const RIM = 3; // of the place under a pile

/**
 * @param {Piles} piles
 * @param {Box} box as tall as the larger cards
 */
export function spreadOut({ waste, stock }, box) {
  const large = box.height / TALL;
  const room = box.width - large * (2 + GAP) - 2 * RIM;
  // Sizes follow from both piles together, so a draw changes none. Long piles take two lines.
  const oneLine = Math.min(room / Math.max(waste + stock - 1, 1), large * 0.8);
  const twoLines = Math.min(room / Math.ceil((waste + stock) / 2), large * 0.52);
  const [lines, pitch] = twoLines > oneLine ? [2, twoLines] : [1, oneLine];
  const small = pitch * 0.92;
  /** @param {number} count */
  const columns = (count) => Math.ceil(Math.max(count - 1, 0) / lines);
  /** @type {(count: number, left: number) => Box[]} All of a pile but its top card. */
  const rest = (count, left) =>
    Array.from({ length: Math.max(count - 1, 0) }, (_, index) => {
      const [column, line] = [index % columns(count), Math.floor(index / columns(count))];
      const middle = box.y + (box.height * (line + 0.5)) / lines;
      return cardBox(left + column * pitch, middle - (small * TALL) / 2, small);
    });

  const left = box.x + RIM + (room - pitch * (columns(waste) + columns(stock))) / 2;
  const top = cardBox(left + pitch * columns(waste), box.y, large);
  const next = cardBox(top.x + large * (1 + GAP), box.y, large);
  // Each from its top card down, as a card's `depth` counts.
  const cards = {
    waste: [top, ...rest(waste, left).reverse()],
    stock: [next, ...rest(stock, next.x + large + pitch - small)],
  };
  return {
    cards,
    waste: around(cards.waste, RIM),
    stock: around(cards.stock, RIM),
    gap: { ...box, x: top.x + large, width: large * GAP },
  };
}
