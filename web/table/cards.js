// The 52 lasting buttons. Each is told where it lies now, and a CSS transition takes it there.

import { cardBack, cardFace } from "../art/cards.js";
import { el, set } from "../base/dom.js";
import { cardName, cardsOf, t } from "../base/text.js";
import { flip } from "./motion.js";

/**
 * @typedef {object} Spot
 * @property {string} card
 * @property {"pyramid" | "stock" | "waste" | "removed"} place
 * @property {import("./geometry.js").Box} box
 * @property {number} layer
 * @property {number} row the stock and the waste count as one more, under the pyramid
 * @property {number} column
 * @property {number} depth how many cards of its pile lie on it
 * @property {boolean} faceUp
 * @property {boolean} inReach it can be tapped, focused and read out
 */

const IN_FLIGHT = 4; // as many of a pile's cards as may still be on their way to it
const LAYERS = { stock: 10, waste: 40, removed: 70 };

export const cardLayer = el("div", { id: "cards", role: "group", "aria-label": t("table.label") });
/** @type {Map<string, HTMLButtonElement>} */
const buttons = new Map();
/** @type {Map<string, Spot>} */
export const spots = new Map();
let order = "";

/** @param {string} card */
export function cardButton(card) {
  let element = buttons.get(card);
  if (!element) {
    const paper = el("span", "paper", cardFace(card), cardBack());
    element = el("button", { type: "button", class: "card", "data-card": card }, paper);
    buttons.set(card, element);
  }
  return element;
}

/** @type {(view: View, geometry: import("./geometry.js").Geometry) => void} */
export function drawCards(view, geometry) {
  const { cards } = view.table;
  const placed = locate(cards, geometry);
  const dealt = order !== cards.dealt.join();
  if (dealt) arrange(cards.dealt, placed);
  const hinted = cardsOf(view.hint ?? "");
  const losing = cardsOf(view.playback?.losingMove ?? "");
  for (const spot of placed) {
    const { card, box } = spot;
    const element = cardButton(card);
    const playable = cards.playable.includes(card);
    const marks = [
      hinted.includes(card) && "hinted",
      view.partners?.includes(card) && "partner",
      losing.includes(card) && "losing",
    ].filter((mark) => typeof mark === "string");
    if (!dealt && spots.get(card)?.faceUp === !spot.faceUp && spot.depth < 2) flip(element);
    spots.set(card, spot);
    element.style.transform = `translate(${box.x}px, ${box.y}px) scale(${box.width / geometry.card})`;
    element.style.zIndex = String(spot.layer);
    set(element, {
      "data-place": spot.place,
      "data-down": !spot.faceUp,
      "data-deep": spot.depth > IN_FLIGHT ? "unseen" : spot.depth > 1,
      "data-covered": card in cards.covers,
      "data-playable": playable,
      "data-hint": marks.includes("hinted"),
      "data-partner": marks.includes("partner"),
      "data-losing": marks.includes("losing"),
      inert: !spot.inReach,
      "aria-hidden": !spot.inReach && "true",
      "aria-pressed": playable && String(view.selected === card),
      "aria-label": spot.inReach && describe(spot, cards, marks),
      tabindex: playable ? 0 : -1,
    });
  }
}

/** @type {(cards: CardsView, geometry: import("./geometry.js").Geometry) => Spot[]} */
function locate(cards, geometry) {
  const shown = !cards.hidden;
  /** @type {Spot[]} */
  const placed = [];
  for (const [row, slots] of cards.rows.entries()) {
    for (const [column, card] of slots.entries()) {
      if (!card) continue;
      const where = { box: geometry.slot(row, column), layer: row + 1, row, column, depth: 0 };
      placed.push({ card, place: "pyramid", ...where, faceUp: shown, inReach: shown });
    }
  }
  for (const place of /** @type {const} */ (["stock", "waste", "removed"])) {
    const box = place === "removed" ? geometry.pile : geometry[place];
    for (const [index, card] of cards[place].entries()) {
      const depth = cards[place].length - 1 - index;
      const faceUp = shown && (place !== "stock" || (cards.openStock && depth === 0));
      const inReach = faceUp && depth === 0 && place !== "removed";
      const where = { box, layer: LAYERS[place] + index, row: cards.rows.length, column: 0, depth };
      placed.push({ card, place, ...where, faceUp, inReach });
    }
  }
  return placed;
}

/**
 * Puts the pyramid in reading order, and the rest in an order that tells nothing.
 * @type {(dealt: string[], placed: Spot[]) => void}
 */
function arrange(dealt, placed) {
  order = dealt.join();
  const rest = placed.map(({ card }) => card).filter((card) => !dealt.includes(card));
  cardLayer.append(...[...dealt, ...rest.sort()].map(cardButton));
}

/** @type {(spot: Spot, cards: CardsView, marks: string[]) => string} */
function describe({ card, place, row, column }, { covers, playable }, marks) {
  const words = [cardName(card), t(`place.${place}`, { row: row + 1, column: column + 1 })];
  if (card in covers) words.push(t("state.covered", { covers: covers[card] }));
  else if (playable.includes(card)) words.push(t("state.playable"));
  return [...words, ...marks.map((mark) => t(`state.${mark}`))].join(", ");
}
