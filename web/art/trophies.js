// A statuette for each month of the year. Its base has a stud for each grade of metal, so that
// colour is never the only difference.

import {
  CAMEL,
  colonnade,
  FELUCCA,
  LANDMARKS,
  OBELISK,
  PALM,
  PYLON,
  PYRAMID,
} from "./landmarks.js";
import { ANKH, LOTUS } from "./medals.js";
import { disc, fill, place, repeat, svg } from "./svg.js";

/** @type {(shape: string) => string} One that is drawn in its shadow's paint alone. */
const cast = (shape) => shape.replaceAll("hollow", "shade");

const STATUETTES = [
  place(0, 0, 0.66, PYRAMID) + fill("trim", disc(0, -62, 12)),
  place(0, -38, 1.6, LOTUS),
  place(0, 0, 0.84, FELUCCA),
  place(0, -42, 1.55, ANKH),
  place(4, 0, 0.58, PALM),
  place(0, 0, 0.68, LANDMARKS.amarna),
  place(-2, 0, 1.25, cast(CAMEL)),
  place(0, 0, 0.72, LANDMARKS.alexandria),
  place(0, 0, 0.68, colonnade(3)),
  place(0, 0, 0.76, OBELISK) + place(-24, 0, 0.5, OBELISK) + place(24, 0, 0.5, OBELISK),
  place(0, 0, 0.74, LANDMARKS.saqqara),
  place(0, 0, 0.7, PYLON),
];
const METALS = ["bronze", "silver", "gold"];

/** @type {(metal: string, month: number) => SVGSVGElement} The month counts from 1. */
export function trophy(metal, month) {
  const studs = METALS.indexOf(metal) + 1;
  const base =
    fill("metal-dark", "M-48 0h96v5h-96z") +
    fill("robe", "M-38 5h76l4 20h-84z") +
    fill("metal", "M-46 25h92v5h-92z") +
    repeat(studs, (stud) => fill("metal-light", disc(16 * stud - 8 * (studs - 1), 15, 4.5)));
  return svg(`medal medal-${metal}`, "-60 -90 120 120", STATUETTES[month - 1] + base);
}
