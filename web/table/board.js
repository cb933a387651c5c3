// The board is all of a layout's slots: its areas one under another, each in overlapping rows.

import { cardBox, TALL } from "./boxes.js";

/** @typedef {ReturnType<typeof shapeOf>} Shape */
/** @typedef {Omit<LayoutView, "slots"> & {slots: (SlotView & {at: number})[]}} Board */
/**
 * `at` is the slot's number, and `line` counts rows across areas.
 * @typedef {import("./boxes.js").Box & {at: number, area: string, line: number}} SlotBox
 */

const PITCH = 1.05; // from one card to the next in a row, in widths
const TIGHT_PITCH = 1.015;
// From row to row, in heights. The tightest just shows a whole rank.
const STEPS = { tight: 0.43, easy: 0.5, wide: 0.8 };
const LEAST_ACROSS = 4.4; // the cards of a small board grow no further than this allows
const FINGER = 44; // rows close up before a card gets narrower than this

/**
 * A layout without the rows that lie under all of some slots.
 * @type {(layout: LayoutView, used: Set<number>) => Board}
 */
export function trimmed(layout, used) {
  const slots = layout.slots.map((slot, at) => ({ ...slot, at }));
  const held = slots.filter(({ at }) => used.has(at) || at === 0);
  /** @param {SlotView} slot */
  const needed = ({ area, row }) => held.some((each) => each.area === area && each.row >= row);
  return { ...layout, slots: slots.filter(needed) };
}

/** @param {Board} board */
export function shapeOf({ slots }) {
  const areas = [...new Set(slots.map(({ area }) => area))].map((name) => {
    const own = slots.filter(({ area }) => area === name);
    const across = 2 * Math.max(...own.map(({ x }) => Math.abs(x)));
    return { name, rows: Math.max(...own.map(({ row }) => row)) + 1, across };
  });
  const [first] = areas;
  const top = slots.filter(({ area, row }) => area === first.name && row < 3);
  return {
    slots,
    areas,
    /** In widths, as are the spans. */
    span: Math.max(LEAST_ACROSS, ...areas.map(({ across }) => across)) * PITCH + 1,
    firstSpan: Math.max(LEAST_ACROSS, first.across) * PITCH + 1,
    /** Its top corners are empty, so other things can lie there. */
    peaked: top.every(({ x }) => Math.abs(x) <= Math.max(first.across / 2 - 2, 1)),
  };
}

/** @param {number} step the gap between two areas, in widths, grows with it */
const gapAt = (step) => 1.2 * (step - STEPS.tight) + 0.12;

/** @type {(shape: Shape, step: number) => number} In widths. */
export const heightOf = ({ areas }, step) =>
  areas.reduce((sum, { rows }) => sum + gapAt(step) + TALL * (1 + (rows - 1) * step), -gapAt(step));

/** @type {(shape: Shape, height: number, more?: number) => number} With `more` widths under it. */
export function widestCard(shape, height, more = 0) {
  /** @param {number} step */
  const at = (step) => height / (heightOf(shape, step) + more);
  return Math.max(at(STEPS.easy), Math.min(FINGER, at(STEPS.tight)));
}

/**
 * Lays the slots out in a box. An area that is too wide for it gets smaller cards.
 * @param {Shape} shape
 * @param {number} card
 * @param {import("./boxes.js").Box} box
 * @param {number} above the part of any spare height that stays above the board
 * @returns {SlotBox[]}
 */
export function layBoard(shape, card, box, above) {
  const flat = heightOf(shape, 0);
  const stretch = (box.height / card - flat) / (heightOf(shape, 1) - flat || 1);
  const step = Math.min(stretch, STEPS.wide);
  let y = box.y + (box.height - card * heightOf(shape, step)) * above;
  let line = 0;
  const areas = shape.areas.map(({ name, rows, across }) => {
    const width = Math.min(card, box.width / (across * TIGHT_PITCH + 1));
    const pitch = Math.min(width * PITCH, (box.width - width) / (across || 1));
    const area = { name, width, pitch, y, line };
    y += width * TALL * (1 + (rows - 1) * step) + card * gapAt(step);
    line += rows;
    return area;
  });
  return shape.slots.map(({ at, area, row, x }) => {
    const { width, pitch, y, line } = areas.find(({ name }) => name === area) ?? areas[0];
    const left = box.x + (box.width - width) / 2 + x * pitch;
    return { ...cardBox(left, y + row * step * width * TALL, width), at, area, line: line + row };
  });
}

/** @type {(slots: SlotBox[], until: number) => number} The board's left edge, down to a depth. */
export const leftEdge = (slots, until) =>
  Math.min(...slots.filter(({ y }, index) => y < until || !index).map(({ x }) => x));
