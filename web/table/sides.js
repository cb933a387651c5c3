// A card's button holds only the picture that shows. A browser styles even the hidden parts of a
// drawing, and does so again whenever its button moves in the document or changes its state.

import { cardBack, cardFace } from "../art/cards.js";

/** @type {Map<string, SVGElement>} */
const pictures = new Map();

/** @type {(card: string, large: boolean) => SVGElement} */
function face(card, large) {
  const picture = cardFace(card);
  picture.querySelector(large ? ".art-compact" : ".art-large")?.remove();
  return picture;
}

/** @type {(button: HTMLElement, card: CardView, large: boolean) => void} */
export function showSide({ firstElementChild: paper }, { card, faceDown }, large) {
  const key = `${card} ${faceDown ? "back" : large}`;
  const picture = pictures.get(key) ?? (faceDown ? cardBack() : face(card, large));
  pictures.set(key, picture);
  if (!picture.parentNode) paper?.replaceChildren(picture);
}
