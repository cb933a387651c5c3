// Card faces and backs. A face holds two layouts, and art.css shows the one that fits.

import { FIGURES } from "./figures.js";
import { RANKS, SUITS } from "./glyphs.js";
import { line, svg } from "./svg.js";

const VIEW_BOX = "0 0 100 140";
const COURTS = "JQK";
const FRAME = line("gold", 0.8, "M14 37h72v3h3v3h3v84h-3v3h-3v3H14v-3h-3v-3H8V43h3v-3h3z");

/**
 * Pips, measured from the middle of the frame: their scale, the upright ones and the inverted ones.
 * @type {Record<string, [scale: number, upright: string, inverted: string]>}
 */
const PIPS = {
  2: [1.4, "0 -18", "0 -18"],
  3: [1.15, "0 -26,0 0", "0 -26"],
  4: [1.25, "-16 -19,16 -19", "-16 -19,16 -19"],
  5: [1.15, "-19 -24,19 -24,0 0", "-19 -24,19 -24"],
  6: [1.1, "-18 -27,18 -27,-18 0,18 0", "-18 -27,18 -27"],
  7: [1, "-23 -31,23 -31,-23 0,23 0,0 -15.5", "-23 -31,23 -31"],
  8: [1, "-23 -31,23 -31,-23 0,23 0,0 -15.5", "-23 -31,23 -31,0 -15.5"],
  9: [0.88, "-26 -39,26 -39,-26 -13.2,26 -13.2,0 0", "-26 -39,26 -39,-26 -13.2,26 -13.2"],
  T: [0.88, "-26 -39,26 -39,-26 -13.2,26 -13.2,0 -26", "-26 -39,26 -39,-26 -13.2,26 -13.2,0 -26"],
};

/** @type {SVGSVGElement | undefined} */
let sprite;

/** @type {(name: string, transform?: string) => string} */
function figure(name, transform = "translate(50)") {
  sprite ??= svg(
    "art-sprite",
    VIEW_BOX,
    `<defs>${Object.entries(FIGURES)
      .map(([id, content]) => `<g id="art-${id}">${content}</g>`)
      .join("")}</defs>`,
  );
  if (!sprite.isConnected) document.body.append(sprite);
  return `<use href="#art-${name}" transform="${transform}"/>`;
}

/** @type {(suit: string, y: number, scale: number, places?: string) => string} */
function pips(suit, y, scale, places = "0 0") {
  const outlines = places.split(",").map((place) => `M${place}${SUITS[suit]}`);
  return `<path transform="translate(50 ${y}) scale(${scale})" d="${outlines.join("")}"/>`;
}

/** @type {(rank: string, suit: string) => string} */
function compactLayout(rank, suit) {
  return COURTS.includes(rank) ? figure(rank, "translate(50 57) scale(.77)") : pips(suit, 98, 2.8);
}

/** @type {(rank: string, suit: string) => string} */
function largeLayout(rank, suit) {
  if (COURTS.includes(rank)) return figure("robe") + figure(rank) + pips(suit, 115, 0.62);
  if (rank === "A") return figure(rank) + pips(suit, 76, 1.55);
  const [scale, upright, inverted] = PIPS[rank];
  return FRAME + pips(suit, 85, scale, upright) + pips(suit, 85, -scale, inverted);
}

/**
 * The face of a card such as "Th", on a transparent ground.
 * @param {string} card
 * @returns {SVGSVGElement}
 */
export function cardFace(card) {
  const [rank, suit] = card;
  const [filled, stroked] = RANKS[rank];
  return svg(
    `face suit-${suit}`,
    VIEW_BOX,
    `<g class="art-compact">${compactLayout(rank, suit)}</g>
    <g class="art-large">${largeLayout(rank, suit)}</g>
    <g class="rank" transform="translate(7 9)">
      <path fill-rule="evenodd" d="${filled}"/>
      <path fill="none" stroke="currentColor" stroke-width="8.6" d="${stroked}"/>
    </g>
    <path class="art-index-suit" transform="translate(78 27) scale(1.55)" d="M0 0${SUITS[suit]}"/>`,
    'fill="currentColor"',
  );
}

/** @returns {SVGSVGElement} */
export function cardBack() {
  return svg("back", VIEW_BOX, figure("back"));
}

/** @param {string} picture from now on, that of every card's back */
export function replaceBack(picture) {
  figure("back");
  const back = sprite?.querySelector("#art-back");
  if (back) back.innerHTML = picture;
}
