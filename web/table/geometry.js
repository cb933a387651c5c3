// Where things lie on a table of a given size. Every length is in CSS pixels.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {ReturnType<typeof measure>} Geometry */

const ROWS = 7;
const TALL = 1.4; // a card's height, in widths
const PITCH = 1.05; // from one card to the next in a row, in widths
const SPAN = (ROWS - 1) * PITCH + 1;
const TRAY = 2.3; // the stock and the waste with their margins, in widths
const LEAST_STEP = 0.5; // from row to row, in heights: enough to show a whole rank
const MOST_STEP = 0.8;
const LEAST_HEIGHT = TALL * (1 + (ROWS - 1) * LEAST_STEP);
const PILE = 0.8; // removed cards are smaller, so that nobody takes them for cards in play
const LABEL = 22; // under the stock
const COACH = 76; // a line of text over a row of buttons

/**
 * The stock lies beside the pyramid, unless the cards are clearly larger with it below.
 * @param {number} width
 * @param {number} height
 * @param {boolean} sideways a phone on its side, where the header floats over the table
 * @param {boolean} mirrored the stock is on the right
 */
export function measure(width, height, sideways, mirrored) {
  const margin = Math.max(5, Math.min(width, height) * 0.03 - 6);
  const area = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  const below = trayBelow(area);
  const beside = trayBeside(area, sideways);
  const plan = sideways || beside.card * 1.1 > below.card ? beside : below;
  const { card, step, top } = plan;

  /** @type {(box: Box) => Box} */
  const place = (box) => (mirrored ? { ...box, x: width - box.x - box.width } : box);
  const centre = mirrored ? width - plan.centre : plan.centre;
  const { stock } = plan;
  return {
    card,
    beside: plan === beside,
    stock: place(stock),
    waste: place(plan.waste),
    pile: place(plan.pile),
    draw: place(plan.draw),
    coach: place(plan.coach),
    badges: place(plan.badges),
    pass: place({ x: stock.x, y: stock.y + stock.height, width: stock.width * 2, height: LABEL }),
    /** @type {(row: number, column: number) => Box} */
    slot: (row, column) =>
      cardBox(centre + ((column - row / 2) * PITCH - 0.5) * card, top + row * step, card),
  };
}

/** @param {number} length on whole device pixels, since a card between two is drawn blurred */
const sharp = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

/** @type {(x: number, y: number, width: number) => Box} */
const cardBox = (x, y, width) => ({ x: sharp(x), y: sharp(y), width, height: width * TALL });

/** @type {(card: number, room: number) => number} */
const stepFor = (card, room) =>
  Math.min((room - card * TALL) / (ROWS - 1), card * TALL * MOST_STEP);

/** @param {Box} area */
function trayBelow(area) {
  const room = area.height - COACH - LABEL;
  const card = Math.min(area.width / SPAN, room / (LEAST_HEIGHT + TALL));
  // Height to spare goes first to a larger stock, as the thumb is there most often.
  const spare = room - card * (LEAST_HEIGHT + TALL);
  const big = card + Math.min(card * 0.35, spare / 7);
  const step = stepFor(card, room - big * TALL);
  const pyramid = card * TALL + (ROWS - 1) * step;
  const top = area.y + (room - big * TALL - pyramid) * 0.6;
  const inset = Math.max(6, (area.width - card * SPAN) / 2);
  const [left, right] = [area.x + inset, area.x + area.width - inset];
  const y = area.y + area.height - LABEL - big * TALL;
  const gap = big * 0.16;
  const drawX = left + 2 * (big + gap);
  const drawWidth = Math.min(right - card - gap - drawX, 200);
  const drawHeight = Math.max(48, big * 0.7);
  return {
    card,
    step,
    top,
    centre: area.x + area.width / 2,
    stock: cardBox(left, y, big),
    waste: cardBox(left + big + gap, y, big),
    draw: { x: drawX, y: y + (big * TALL - drawHeight) / 2, width: drawWidth, height: drawHeight },
    pile: cardBox(right - card * PILE, y + (big - card * PILE) * TALL, card * PILE),
    badges: { ...area, width: area.width / 2 - card * PITCH, height: 0 },
    coach: { ...area, y: top + pyramid, height: y - top - pyramid },
  };
}

/** @type {(area: Box, sideways: boolean) => ReturnType<typeof trayBelow>} */
function trayBeside(area, sideways) {
  const widths = SPAN + (sideways ? TRAY : 2 * (TRAY + 0.3));
  const card = Math.min(area.width / widths, area.height / LEAST_HEIGHT);
  const step = stepFor(card, area.height);
  const pyramid = card * TALL + (ROWS - 1) * step;
  const top = area.y + (area.height - pyramid) / 2;
  const centre = Math.max(area.x + area.width / 2, area.x + card * (TRAY + SPAN / 2));
  const left = Math.max(area.x, centre - card * (SPAN / 2 + TRAY + 0.5));
  const right = Math.min(area.x + area.width, 2 * centre - left);
  const y = top + pyramid - LABEL - card * TALL;
  const drawHeight = Math.max(44, card * 0.45);
  const drawY = y - drawHeight - card * 0.12;
  const badgesX = centre + card * 1.6 * PITCH;
  const coachY = sideways ? area.y + 46 : top + step;
  return {
    card,
    step,
    top,
    centre,
    stock: cardBox(left, y, card),
    waste: cardBox(left + card * 1.1, y, card),
    draw: { x: left, y: drawY, width: card * 2.1, height: drawHeight },
    pile: cardBox(right - card * PILE, sideways ? top : y + card * (1 - PILE) * TALL, card * PILE),
    badges: {
      x: badgesX,
      y: sideways ? top + card * PILE * TALL + 4 : top,
      width: right - badgesX,
      height: 0,
    },
    // In the empty corner, clear of the pyramid's upper four rows.
    coach: {
      x: left,
      y: coachY,
      width: centre - left - card * (2 * PITCH + 0.1),
      height: Math.min(drawY, top + 4 * step) - coachY - 2,
    },
  };
}

/** @type {(element: HTMLElement, box: Box) => void} */
export function putAt({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** @type {(a: Box, b: Box) => number} The area that two boxes share. */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}
