// The pictures on tiles. Each is wider than any tile, which crops it about its middle.

import { FIGURES } from "./figures.js";
import {
  CAMEL,
  colonnade,
  FELUCCA,
  GROVE,
  LANDMARKS,
  OBELISK,
  PYRAMID,
  REEDS,
} from "./landmarks.js";
import { ANKH } from "./medals.js";
import { disc, fill, group, place, rays, repeat, svg } from "./svg.js";

const SUN = `<g opacity=".3">${fill("gold", rays(20, 400))}</g>${fill("gold", disc(0, 0, 26))}`;
const RIVER = fill("water", "M-300-12H300v40h-600z");

/** @param {number} count */
const camels = (count) =>
  repeat(count, (index) => place((index - (count - 1) / 2) * 64 - 4, 0, 1.1, CAMEL));

/** @param {number} count */
const pyramids = (count) =>
  repeat(count, (index) => place(34 * index - 30, 0, 0.9 - index / 4, PYRAMID));

/** @type {Record<string, [sky: string, picture: string]>} */
const PICTURES = {
  daily: [
    "lapis",
    place(0, -52, 1, SUN) +
      place(-96, 0, 0.5, PYRAMID) +
      place(0, 0, 0.72, PYRAMID) +
      place(100, 0, 0.8, GROVE),
  ],
  "expedition-easy": ["mint", camels(1)],
  "expedition-medium": ["amber", camels(2)],
  "expedition-hard": ["coral", camels(3)],
  "todays-puzzle": [
    "amethyst",
    place(
      0,
      -42,
      1.3,
      ANKH.replaceAll("metal-light", "ivory")
        .replaceAll("metal", "gold")
        .replaceAll("robe", "amethyst"),
    ),
  ],
  expedition: ["turquoise", place(34, 0, 1.05, PYRAMID) + place(-30, 4, 1.1, CAMEL)],
  journey: [
    "azure",
    RIVER + place(0, -4, 0.72, FELUCCA) + place(-74, 0, 0.9, REEDS) + place(78, -10, 0.7, GROVE),
  ],
  puzzles: ["coral", place(0, 0, 0.8, LANDMARKS.rosetta)],
  climb: ["turquoise", place(0, 0, 0.8, LANDMARKS.saqqara)],
  practice: ["amethyst", place(0, 0, 0.78, LANDMARKS.amarna)],
  easy: ["mint", GROVE],
  normal: ["azure", place(-12, 0, 0.7, OBELISK) + place(18, 0, 0.75, REEDS)],
  hard: ["garnet", place(0, 0, 0.8, LANDMARKS.abuSimbel)],
  classic: ["lapis", place(22, -56, 0.5, SUN) + place(0, 0, 0.85, PYRAMID)],
  traditional: ["turquoise", place(0, 0, 0.7, LANDMARKS.edfu)],
  zen: ["mint", RIVER + place(0, 0, 1.25, REEDS)],
  tut: ["night", place(0, -92, 1, FIGURES.K.replaceAll("robe", "lapis"))],
  giza: ["azure", place(0, 0, 0.7, LANDMARKS.giza)],
  triangle: ["amethyst", place(0, -56, 0.7, group("scale(1 -1)", PYRAMID))],
  pharaohs: ["garnet", place(4, 0, 0.8, pyramids(3))],
  house: ["turquoise", place(0, 0, 0.6, colonnade(3))],
  deals: ["malachite", place(0, -72, 0.5, FIGURES.back)],
};

/** @param {string} name a game that has none of its own gets that of house rules */
export function tilePicture(name) {
  const [sky, picture] = PICTURES[name] ?? PICTURES.house;
  const ground =
    fill(sky, "M-300-90H300V10h-600z") + fill("gold", "M-300-4q150-8 300 0t300-4v30h-600z");
  return svg("vivid", "-300 -82 600 92", ground + picture, 'preserveAspectRatio="xMidYMid slice"');
}

/** @param {string} chapter of the Journey */
export const landmark = (chapter) =>
  svg(
    "vivid",
    "-70 -116 140 140",
    fill("lapis", disc(0, -46, 70)) + place(0, -6, 0.8, LANDMARKS[chapter]),
  );
