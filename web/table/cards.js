// The 52 lasting buttons. Each is told where it lies now, and a CSS transition takes it there.

import { cardBack, cardFace } from "../art/cards.js";
import { icon } from "../art/icons.js";
import { el, set } from "../base/dom.js";
import { cardName, percent, t } from "../base/text.js";
import { putAt } from "./boxes.js";
import { celebrationIn } from "./celebrations.js";
import { flip } from "./motion.js";

/** @typedef {import("./geometry.js").Geometry} Geometry */
/** @typedef {import("./boxes.js").Box} Box */
/**
 * A card as it is rendered. The stock and the waste count as one more `line`, under the board, and
 * `from` is where the card lay before it came to this `place`.
 * @typedef {CardView & {box: Box, from: Box, layer: number, line: number}} Spot
 */

const TINY = 40; // a spread card under this width has room for nothing but its rank
const IN_FLIGHT = 4; // as many of a pile's cards as may still be on their way to it
/** @type {Record<string, number>} The board's own layers are its lines. */
const LAYERS = { stock: 30, waste: 80, removed: 140 };

export const cardLayer = el("div", { id: "cards", role: "group", "aria-label": t("cards.label") });
export const disc = el("div", { class: "sun risen", hidden: true }, icon("pyramid"));
/** @type {Map<string, HTMLButtonElement>} */
const buttons = new Map();
/** @type {Map<string, Spot>} */
export const spots = new Map();
/** @type {Map<string, string>} What each button shows, since most moves leave most alone. */
const rendered = new Map();
let deal = "";

/** @param {string} card */
export function cardButton(card) {
  let element = buttons.get(card);
  if (!element) {
    const paper = el("span", "paper");
    element = el("button", { type: "button", class: "card", "data-card": card }, paper);
    buttons.set(card, element);
  }
  return element;
}

/** @param {CardView} card */
export const onBoard = ({ place }) => !(place in LAYERS);

/** @type {(view: View, geometry: Geometry) => void} */
export function renderCards(view, geometry) {
  const { cards, game, layout, settings } = view.table;
  const dealt = deal !== game.dealLink;
  deal = game.dealLink;
  arrange(view.table, dealt);
  const cheered = game.result === "won"; // every removed card takes part
  const cleared = cheered && !cards.some(onBoard);
  const sun = cleared ? celebrationIn(geometry.sky, geometry.card) : undefined;
  const rays = sun ? cards.filter(({ place }) => place === "removed").length : 0;
  set(disc, { hidden: !sun, "data-celebration": sun?.name });
  if (sun) putAt(disc, sun.disc);
  for (const each of cards) {
    const { card, depth = 0, inReach, playable } = each;
    const before = spots.get(card);
    const where = locate(each, geometry);
    const from = !before ? where.box : before.place === each.place ? before.from : before.box;
    spots.set(card, { ...each, ...where, from });

    const { box, layer } = where;
    const transform =
      sun && each.place === "removed"
        ? sun.flight(each.at, rays).at(-1)
        : `translate(${box.x}px, ${box.y}px) scale(${box.width / geometry.card})`;
    const picked = view.selected === card;
    const spread = Boolean(geometry.spread) && (each.place === "stock" || each.place === "waste");
    const tiny = spread && box.width < TINY;
    const face = settings.largePrint || tiny ? "print" : geometry.large ? "large" : "compact";
    // A card that has just left the player's sight is still seen on its way.
    const deep = !inReach && !spread && depth >= IN_FLIGHT + layout.fan;
    const unseen = deep && (dealt || !before?.inReach) && !(cheered && each.place === "removed");
    const state = unseen ? each.place : [each, picked, view.marks[card], view.odds[card]];
    const look = JSON.stringify([transform, face, state]);
    if (!dealt && rendered.get(card) === look) continue;
    rendered.set(card, look);

    const element = cardButton(card);
    if (!unseen) showSide(element, each, face);
    if (!dealt && before?.faceDown !== each.faceDown && depth <= layout.fan) flip(element);
    Object.assign(element.style, { transform, zIndex: unseen ? 0 : layer });
    set(element, {
      "data-place": each.place,
      "data-down": each.faceDown,
      "data-deep": unseen ? "unseen" : !inReach && !spread && depth > 1,
      "data-covered": Boolean(each.covers || (inReach && depth && !spread)),
      "data-ahead": spread && inReach && card,
      "data-playable": playable,
      ...markAttributes(view, card),
      inert: !inReach,
      "aria-hidden": !inReach && "true",
      "aria-pressed": playable && String(picked),
      "aria-label": inReach && [...describe(each, layout), ...markWords(view, card)].join(", "),
      tabindex: playable ? 0 : -1,
    });
  }
}

/** @type {(card: CardView, geometry: Geometry) => {box: Box, layer: number, line: number}} */
function locate(card, geometry) {
  const { place, at } = card;
  if (onBoard(card)) {
    const box = geometry.slots.find((slot) => slot.at === at) ?? geometry.slots[0];
    return { box, layer: box.line + 1, line: box.line };
  }
  const box = place === "stock" || place === "waste" ? geometry.piled(place, card) : geometry.pile;
  return { box, layer: LAYERS[place] + at, line: trayLine(geometry) };
}

/** @param {Geometry} geometry */
export const trayLine = ({ slots }) => Math.max(...slots.map(({ line }) => line)) + 1;

/**
 * Keeps the board and any spread in reading order, and the rest in an order that tells nothing. A button that
 * moves in the document loses its transition, so only those out of order do.
 * @type {(table: TableView, dealt: boolean) => void}
 */
function arrange({ cards, ahead }, dealt) {
  const spread = ahead ? [...ahead.waste, ...ahead.stock] : [];
  const laid = [...cards.filter(onBoard).map(({ card }) => card), ...spread].map(cardButton);
  if (!cardLayer.firstChild)
    cardLayer.append(
      ...cards
        .map(({ card }) => card)
        .sort()
        .map(cardButton),
    );
  if (dealt) cardLayer.prepend(...laid);
  for (let index = laid.length - 1; index > 0; index--) {
    const order = laid[index].compareDocumentPosition(laid[index - 1]);
    if (order & Node.DOCUMENT_POSITION_FOLLOWING) laid[index].before(laid[index - 1]);
  }
}

/** @type {(card: CardView, layout: LayoutView) => string[]} */
function describe(each, { slots }) {
  const { card, place, at, depth, covers, playable } = each;
  const words = [cardName(card)];
  if (onBoard(each)) {
    const columns = place === "reserve" && slots.some(({ area, row }) => area === place && row);
    const several = slots.some(({ area, shape }) => area === "pyramid" && shape);
    const { row, column, shape } = slots[at];
    const key = `place.${columns ? "columns" : several ? "pyramids" : place}`;
    words.push(t(key, { row: row + 1, column: column + 1, number: shape + 1 }));
  } else {
    words.push(depth ? t(`place.${place}.under`, { count: depth }) : t(`place.${place}`));
  }
  if (covers) words.push(t(playable ? "state.pairsWithCover" : "state.covered", { covers }));
  else if (playable) words.push(t("state.playable"));
  return words;
}

/**
 * A card's button holds only the picture that shows. A browser styles even the hidden parts of a
 * drawing, and does so again whenever its button moves in the document or changes its state.
 * @type {Map<string, SVGElement>}
 */
const pictures = new Map();

/** @type {(button: HTMLElement, card: CardView, face: import("../art/cards.js").FaceLayout) => void} */
function showSide({ firstElementChild: paper }, { card, faceDown }, face) {
  const key = `${card} ${faceDown ? "back" : face}`;
  const picture = pictures.get(key) ?? (faceDown ? cardBack() : cardFace(card, face));
  pictures.set(key, picture);
  if (!picture.parentNode) paper?.replaceChildren(picture);
}

/** Stirring is not here: it waits for a pause in play, and is never spoken. */
const ATTRIBUTES = {
  hinted: "data-hint",
  partner: "data-partner",
  losing: "data-losing",
  mentioned: "data-mentioned",
  doomed: "data-doomed",
};

/** @type {(view: View, target: string) => import("../base/dom.js").Attributes} */
export function markAttributes({ marks, odds }, target) {
  /** @type {string[]} */
  const worn = marks[target] ?? [];
  const flags = Object.entries(ATTRIBUTES).map(([mark, name]) => [name, worn.includes(mark)]);
  return { ...Object.fromEntries(flags), "data-odds": target in odds && percent(odds[target]) };
}

/** @type {(view: View, target: string) => string[]} */
export function markWords({ marks, odds }, target) {
  const worn = (marks[target] ?? []).filter((mark) => mark in ATTRIBUTES);
  const words = worn.map((mark) => t(`state.${mark}`));
  return target in odds ? [...words, t("state.odds", { odds: percent(odds[target]) })] : words;
}
