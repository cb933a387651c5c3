// Dresses the table in an unlocked card back, card face and scene. Nothing here is in the first paint.

import { BACKS } from "./backs.js";
import { cardFace, replaceBack } from "./cards.js";
import { scene } from "./scene.js";
import { CLOTH, PALE, SCENES } from "./scenes.js";
import { place, svg } from "./svg.js";

/** Settled once these pictures have their colours. */
export const painted = new Promise((settle) => {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = new URL("style/looks.css", import.meta.url).href;
  link.onload = link.onerror = settle;
  document.head.append(link);
});

// A look that this release lacks, from a later one's backup, falls back to the default.
/** @type {(pictures: Record<string, string>, id: string) => string} */
const pick = (pictures, id) =>
  Object.hasOwn(pictures, id) ? pictures[id] : Object.values(pictures)[0];

/** @param {string} id */
function sceneNamed(id) {
  const picture = Object.hasOwn(SCENES, id) ? scene(SCENES[id], id) : scene();
  picture.classList.toggle("cloth", SCENES[id] === CLOTH);
  return picture;
}

/**
 * A look's own picture, whichever is on the table.
 * @param {string} kind `cardBack`, `cardFace` or `scene`
 * @param {string} id
 */
export function sample(kind, id) {
  if (kind === "cardBack") return svg("back", "0 0 100 140", place(50, 0, 1, pick(BACKS, id)));
  if (kind === "cardFace") {
    const card = cardFace("Qh");
    card.classList.add("face-sample");
    card.dataset.cardFace = id;
    return card;
  }
  const picture = sceneNamed(id);
  picture.setAttribute("viewBox", `500 ${SCENES[id] === CLOTH ? 150 : 300} 600 600`);
  return picture;
}

/** @param {string[]} looks */
export async function applyLooks([cardBack, face, sceneId]) {
  await painted;
  document.body.dataset.cardFace = face;
  document.body.toggleAttribute("data-dark-table", !PALE.includes(sceneId));
  replaceBack(pick(BACKS, cardBack));
  document.querySelector("body > .scene")?.replaceWith(sceneNamed(sceneId));
}
