// Card faces and backs.

import { FIGURES } from "./figures.js";
import { RANKS, SUITS } from "./glyphs.js";
import { group, line, svg } from "./svg.js";

const VIEW_BOX = "0 0 100 140";
const COURTS = "JQK";
const FRAME = line("gold", 0.8, "M14 52h72v3h3v3h3v69h-3v3h-3v3H14v-3h-3v-3H8V58h3v-3h3z");
/** @type {Record<string, number>} Of the ranks that are not 34 units wide. */
const WIDTHS = { A: 40, T: 47, Q: 42, K: 38 };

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
function compactPicture(rank, suit) {
  return COURTS.includes(rank) ? figure(rank, "translate(50 57) scale(.77)") : pips(suit, 98, 2.8);
}

/** @type {(rank: string, suit: string) => string} */
function largePicture(rank, suit) {
  if (rank in PIPS) {
    const [scale, upright, inverted] = PIPS[rank];
    return (
      FRAME + pips(suit, 92.5, scale * 0.86, upright) + pips(suit, 92.5, scale * -0.86, inverted)
    );
  }
  if (rank === "A") return group("translate(5 19) scale(.9)", figure(rank) + pips(suit, 76, 1.55));
  const court = figure("robe") + figure(rank) + pips(suit, 115, 0.62);
  return group("translate(13 36) scale(.74)", court);
}

/** @typedef {"compact" | "large" | "print"} FaceLayout for small cards, large ones, or a rank alone */

/**
 * The face of a card such as "Th", on a transparent ground.
 * @param {string} card
 * @param {FaceLayout} [layout]
 * @returns {SVGSVGElement}
 */
export function cardFace([rank, suit], layout = "compact") {
  const [filled, stroked] = RANKS[rank];
  const glyph = `<path fill-rule="evenodd" d="${filled}"/>
    <path fill="none" stroke="currentColor" stroke-width="8.6" d="${stroked}"/>`;
  /** @type {(rankAt: string, suitAt: string, shape?: string) => string} */
  const index = (rankAt, suitAt, shape = glyph) =>
    `<g class="rank" transform="${rankAt}">${shape}</g>
    <path class="suit" transform="${suitAt}" d="M0 0${SUITS[suit]}"/>`;
  /** @param {typeof largePicture} draw */
  const picture = (draw) => `<g class="picture">${draw(rank, suit)}</g>`;
  const layouts = {
    compact: () =>
      picture(compactPicture) + index("translate(7 9)", "translate(78 27) scale(1.55)"),
    large: () =>
      picture(largePicture) + index("translate(7 7) scale(.85)", "translate(80 23) scale(1.3)"),
    print: () =>
      index(
        "translate(50 10) scale(1.8)",
        "translate(50 117) scale(1.6)",
        group(`translate(${(WIDTHS[rank] ?? 34) / -2})`, glyph),
      ),
  };
  return svg(`face ${layout} suit-${suit}`, VIEW_BOX, layouts[layout](), 'fill="currentColor"');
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
