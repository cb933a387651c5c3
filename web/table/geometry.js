// Where things lie on a table of a given size, from the layout alone. The board is all of a
// layout's slots: its shapes in bands, one under another, each in overlapping rows.

import { cardBox, overlap, TALL } from "./boxes.js";
import { SPREAD, spreadOut } from "./spread.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {ReturnType<typeof measure>} Geometry */
/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {boolean} sideways a phone on its side, where the header floats over the table
 * @property {number} header how far down it reaches there
 * @property {boolean} mirrored the stock is on the right
 * @property {number} line the height of a line of words under the stock
 * @property {number} squeeze how much the board gives up to a long message
 */

const LARGE_CARD = 78; // from this width on, faces have pips and whole court figures
const FAN = 0.6; // from one of the waste's cards to the next, in widths
const PILE = 0.8; // removed cards are smaller, so that nobody takes them for cards in play
const COACH = { least: 68, most: 100 }; // its height under the board: text over a row of buttons
const COLUMN = 236; // the width wanted beside the board, for a sideways phone's header and advice
export const HEADER = 50; // unless its title takes two lines
const WIDE = 10; // a board of so many cards across leaves no room beside it
const DRAW = { least: 96, most: 200, row: 48 };

/**
 * The stock lies beside the board, unless the cards are clearly larger with it below.
 * @type {(layout: Board, shape: Shape, room: Room) => ReturnType<typeof trayBeside>}
 */
function planFor(layout, shape, room) {
  const { width, height, sideways, header } = room;
  const margin = Math.max(4, Math.min(width, height) * 0.03 - 6);
  const area = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const beside = trayBeside(layout, shape, area, room);
  const underHeader = sideways ? { ...area, y: header, height: height - header - margin } : area;
  const below = trayBelow(layout, shape, underHeader, room);
  return shape.span < WIDE && beside.card * 1.1 > below.card ? beside : below;
}

/**
 * @param {Board} layout
 * @param {Room} room
 */
export function measure(layout, room) {
  const { width, mirrored, line } = room;
  const plan = layout.arrangements
    .map((placings) => planFor(layout, shapeOf(layout, placings), room))
    .reduce((best, other) => (other.card > best.card ? other : best));

  /** @type {(box: Box) => Box} */
  const place = (box) => (mirrored ? { ...box, x: width - box.x - box.width } : box);
  const { slots, tray } = plan;
  // Rows keep their order for either hand, and so does a spread.
  const shift = mirrored ? Math.round(width - 2 * plan.centre) : 0;
  const spread = layout.spread && spreadOut(layout.spread, place(tray));
  const { stock, waste } = spread ?? { stock: place(plan.stock), waste: place(plan.waste) };
  const under = { ...tray, y: tray.y + tray.height, height: line };
  const nextRow = slots.find((slot) => slot.line === 1) ?? { y: Number.POSITIVE_INFINITY };
  return {
    card: plan.card,
    large: plan.card >= LARGE_CARD,
    beside: plan.beside,
    slots: slots.map((slot) => ({ ...slot, x: slot.x + shift })),
    /** How much of a covered card shows, in widths. */
    strip: Math.min((nextRow.y - slots[0].y) / slots[0].width, TALL),
    stock,
    waste,
    spread,
    pile: place(plan.pile),
    draw: place(plan.draw),
    coach: place(plan.coach),
    badges: place(plan.badges),
    sky: place(plan.sky),
    caption: place(under),
    /** The width that a floating header has. */
    corner: plan.beside ? leftEdge(slots, HEADER) - 2 : width,
    /** @type {(pile: "stock" | "waste", card: CardView) => Box} */
    piled: (pile, { depth = 0, fanned = 0 }) =>
      spread?.cards[pile][depth] ??
      (pile === "stock"
        ? stock
        : cardBox(waste.x + fanned * FAN * plan.stock.width, waste.y, plan.stock.width)),
  };
}

/** @param {Board} layout */
const wasteWidths = ({ fan }) => 1 + (fan - 1) * FAN;

/** @type {(tray: Box, line: number) => Box} A spread leaves no room for Draw in its own row. */
const drawUnder = ({ x, y, width, height }, line) => ({
  x,
  y: y + height + line + DRAW.row - 44,
  width: Math.min(width * 0.46, DRAW.most),
  height: 44,
});

/** @type {(layout: Board, shape: Shape, area: Box, room: Room) => ReturnType<typeof trayBeside>} */
function trayBelow(layout, shape, area, { squeeze, line }) {
  const { spread } = layout;
  const hasTray = layout.stock !== "none" || !shape.peaked;
  const [tall, label] = hasTray ? [TALL, line + (spread ? DRAW.row : 0)] : [0, 0];
  const room = area.height - COACH.least - label;
  const card = Math.min(area.width / shape.firstSpan, widestCard(shape, room, tall));
  // Height to spare goes first to the advice and to a larger stock, as the thumb is there most.
  const spare = Math.max(room - card * (heightOf(shape, 0.5) + tall), 0);
  const inset = Math.max(spread ? 0 : 5, (area.width - card * Math.max(shape.span, 7)) / 2);
  const [left, right] = [area.x + inset, area.x + area.width - inset];
  const others = card * PILE + (layout.stock === "open" ? DRAW.least : 0);
  const fits = (right - left - others) / (1.48 + wasteWidths(layout));
  const big = spread
    ? Math.min(card, (right - left) / SPREAD)
    : Math.min(card + Math.min(card * 0.35, spare / 7), fits);
  const y = area.y + area.height - label - big * tall;
  const advice = Math.min(COACH.least + spare / 2, COACH.most);
  const height = y - area.y - advice - squeeze;
  const board = { x: area.x - 2, y: area.y, width: area.width + 4, height };
  const slots = layBoard(shape, Math.min(card, widestCard(shape, height)), board, 0.6);
  const bottom = Math.max(...slots.map((slot) => slot.y + slot.height)) + 2;

  const tray = { x: left, y, width: right - left, height: big * TALL };
  const gap = big * 0.16;
  const waste = { ...cardBox(left + big + gap, y, big), width: big * wasteWidths(layout) };
  const drawX = waste.x + waste.width + gap;
  const drawHeight = Math.max(48, big * 0.7);
  const inRow = {
    x: drawX,
    y: y + (big * TALL - drawHeight) / 2,
    width: Math.min(right - card * PILE - gap - drawX, DRAW.most),
    height: drawHeight,
  };
  const draw = spread ? drawUnder(tray, line) : inRow;
  const pile = spread ? draw.height / TALL : card * PILE;
  const pileY = spread ? draw.y : hasTray ? y + (big - pile) * TALL : area.y + 2;
  return {
    card,
    slots,
    beside: false,
    centre: area.x + area.width / 2,
    tray,
    stock: cardBox(left, y, big),
    waste,
    draw,
    pile: cardBox(right - pile, pileY, pile),
    badges: { ...area, width: area.width / 2 - card * 1.12, height: 0 },
    sky: { ...area, height: y - advice - squeeze - area.y },
    coach: { ...area, y: bottom, height: y - bottom - (spread ? 5 : 2) },
  };
}

/**
 * @param {Board} layout
 * @param {Shape} shape
 * @param {Box} area
 * @param {Room} room
 */
function trayBeside(layout, shape, area, { squeeze, sideways, header, line }) {
  const { spread } = layout;
  const whole = layout.slots.length > 21 ? 1.25 : 1; // a whole deal has a longer spread
  const wide = spread ? SPREAD * whole : 1.3 + wasteWidths(layout);
  // A board with no empty corners leaves whole columns for what would lie in them.
  const column = shape.peaked ? 0 : COLUMN;
  const hasCorner = shape.peaked || shape.tapered; // for the pile
  const far = sideways ? Number(!hasCorner) : 2.6;
  const card = Math.min(
    area.width / (shape.span + wide + far + (sideways ? 0 : 0.3)),
    Math.max(area.width - column, 1) / (shape.span + far),
    widestCard(shape, area.height),
    area.height / 4.8, // or the stock beside a small board would leave the advice no room
  );
  const end = area.x + area.width - (hasCorner ? 0 : card);
  const free = end - area.x - card * shape.span;
  const row = card * wide + (sideways && layout.stock === "open" && !spread ? DRAW.least + 12 : 0);
  const start = area.x + Math.min(free, Math.max(free / 2, row, COLUMN));
  const width = Math.min(card * shape.span, end - start - squeeze);
  const board = { ...area, x: start + squeeze, width };
  const slots = layBoard(shape, width / shape.span, board, 0.5);

  const left = sideways ? area.x : Math.max(area.x, start - card * (wide + 0.5));
  const right = Math.min(area.x + area.width, start + card * (shape.span + 2.8));
  const tallest = Math.min(area.height, card * Math.max(heightOf(shape, 0.8), 8));
  const floor = area.y + (area.height + tallest) / 2;
  // The pass takes a second line, under the piles' names or a word that the stock has no room for.
  const second = spread ? DRAW.row : layout.named || layout.stock === "closed" ? line - 4 : 0;
  const y = floor - line - second - card * TALL;
  const tray = { x: left, y, width: start - left - 6, height: card * TALL };
  const waste = { ...cardBox(left + card * 1.1, y, card), width: card * wasteWidths(layout) };
  const height = Math.max(44, card * 0.45);
  const inRow = waste.x + waste.width + 8;
  const byStock =
    sideways && start + squeeze - inRow - 8 >= DRAW.least
      ? { x: inRow, y: y + (card * TALL - height) / 2, width: DRAW.least, height }
      : { x: left, y: y - height - card * 0.12, width: Math.max(card * 2.1, DRAW.least), height };
  const draw = spread ? drawUnder(tray, line) : byStock;

  // As low as the board lets it lie.
  const pile = cardBox(right - card * PILE, floor - card * PILE * TALL, card * PILE);
  const padded = () => ({ ...pile, x: pile.x - 5, height: pile.height + 5 });
  while (pile.y > area.y && slots.some((slot) => overlap(slot, padded()))) pile.y -= 2;

  const centre = board.x + width / 2;
  const badgesX = 2 * centre - leftEdge(slots, slots[0].y + card * 1.1) + 4;
  const lowest = { open: Math.min(draw.y, y), closed: y, none: floor }[layout.stock] - 5;
  const top = sideways ? header : slots[0].y;
  return {
    card,
    slots,
    beside: true,
    centre,
    tray,
    stock: cardBox(left, y, card),
    waste,
    draw,
    pile,
    badges: { x: badgesX, y: area.y, width: right - badgesX, height: 0 },
    sky: board,
    coach: roomiest(slots, left, top, lowest, Math.max(300, card * 3.2)),
  };
}

/**
 * The largest box in the stepped corner beside the board. Width past `enough` does not count.
 * @type {(slots: SlotBox[], x: number, y: number, lowest: number, enough: number) => Box}
 */
function roomiest(slots, x, y, lowest, enough) {
  const depths = [lowest, ...slots.map((slot) => slot.y - 3).filter((depth) => depth < lowest)];
  /** @type {(box: Box) => number} A narrow column wastes more on broken lines and buttons. */
  const size = ({ width, height }) => (Math.min(width, enough) - 60) * height;
  return depths
    .map((depth) => ({ x, y, width: leftEdge(slots, depth) - x - 5, height: depth - y }))
    .reduce((best, box) => (size(box) > size(best) ? box : best));
}

/** @typedef {ReturnType<typeof shapeOf>} Shape */
/**
 * @typedef {Omit<LayoutView, "slots"> & {
 *   slots: (SlotView & {at: number})[], named: boolean, spread?: import("./spread.js").Piles,
 * }} Board
 */
/**
 * `at` is the slot's number, and `line` counts rows across bands.
 * @typedef {import("./boxes.js").Box & {at: number, area: string, line: number}} SlotBox
 */

const PITCH = 1.05; // from one card to the next in a row, in widths
const TIGHT_PITCH = 1.015;
// From row to row, in heights. The tightest just shows a whole rank.
const STEPS = { tight: 0.43, easy: 0.5, wide: 0.8 };
const LEAST_ACROSS = 4.4; // the cards of a small board grow no further than this allows
const FINGER = 44; // rows close up before a card gets narrower than this

/**
 * A layout's slots, without the rows that lie under all of some.
 * @type {(layout: LayoutView, used: Set<number>) => Board["slots"]}
 */
export function trimmed(layout, used) {
  const slots = layout.slots.map((slot, at) => ({ ...slot, at }));
  const held = slots.filter(({ at }) => used.has(at) || at === 0);
  /** @param {SlotView} slot */
  const needed = ({ shape, row }) => held.some((each) => each.shape === shape && each.row >= row);
  return slots.filter(needed);
}

/**
 * The outline of the whole board, in one arrangement.
 * @param {Board} board
 * @param {PlacingView[]} placings
 */
function shapeOf(board, placings) {
  const slots = board.slots.map((slot) => {
    const { band, drop, x } = placings[slot.shape];
    return { ...slot, band, row: slot.row + drop, x: slot.x + x };
  });
  const bands = [...new Set(slots.map(({ band }) => band))].map((name) => {
    const own = slots.filter(({ band }) => band === name);
    const across = 2 * Math.max(...own.map(({ x }) => Math.abs(x)));
    return { name, rows: Math.max(...own.map(({ row }) => row)) + 1, across };
  });
  const [first] = bands;
  const top = slots.filter(({ band, row }) => band === first.name && row < 3);
  return {
    slots,
    bands,
    /** In widths, as are the spans. */
    span: Math.max(LEAST_ACROSS, ...bands.map(({ across }) => across)) * PITCH + 1,
    firstSpan: Math.max(LEAST_ACROSS, first.across) * PITCH + 1,
    /** Its top corners are empty, so other things can lie there. */
    peaked: top.every(({ x }) => Math.abs(x) <= Math.max(first.across / 2 - 2, 1)),
    /** Its bottom corners are. */
    tapered: bands.length === 1 && slots.every(({ row, x }) => row < first.rows - 1 || !x),
  };
}

/** @param {number} step the gap between two bands, in widths, grows with it */
const gapAt = (step) => 1.2 * (step - STEPS.tight) + 0.12;

/** @type {(shape: Shape, step: number) => number} In widths. */
const heightOf = ({ bands }, step) =>
  bands.reduce((sum, { rows }) => sum + gapAt(step) + TALL * (1 + (rows - 1) * step), -gapAt(step));

/** @type {(shape: Shape, height: number, more?: number) => number} With `more` widths under it. */
function widestCard(shape, height, more = 0) {
  /** @param {number} step */
  const at = (step) => height / (heightOf(shape, step) + more);
  return Math.max(at(STEPS.easy), Math.min(FINGER, at(STEPS.tight)));
}

/**
 * Lays the slots out in a box. A band that is too wide for it gets smaller cards.
 * @param {Shape} shape
 * @param {number} card
 * @param {import("./boxes.js").Box} box
 * @param {number} above the part of any spare height that stays above the board
 * @returns {SlotBox[]}
 */
function layBoard(shape, card, box, above) {
  const flat = heightOf(shape, 0);
  const stretch = (box.height / card - flat) / (heightOf(shape, 1) - flat || 1);
  const step = Math.min(stretch, STEPS.wide);
  let y = box.y + (box.height - card * heightOf(shape, step)) * above;
  let line = 0;
  const bands = shape.bands.map(({ name, rows, across }) => {
    const width = Math.min(card, box.width / (across * TIGHT_PITCH + 1));
    const pitch = Math.min(width * PITCH, (box.width - width) / (across || 1));
    const band = { name, width, pitch, y, line };
    y += width * TALL * (1 + (rows - 1) * step) + card * gapAt(step);
    line += rows;
    return band;
  });
  return shape.slots.map(({ at, area, band, row, x }) => {
    const { width, pitch, y, line } = bands.find(({ name }) => name === band) ?? bands[0];
    const left = box.x + (box.width - width) / 2 + x * pitch;
    return { ...cardBox(left, y + row * step * width * TALL, width), at, area, line: line + row };
  });
}

/** @type {(slots: SlotBox[], until: number) => number} The board's left edge, down to a depth. */
const leftEdge = (slots, until) =>
  Math.min(...slots.filter(({ y }, index) => y < until || !index).map(({ x }) => x));
