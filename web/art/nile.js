// One chapter's stretch of the Nile, from above. Its units are CSS pixels, about x = 0, and a
// narrow phone sees only 160 to either side. The river enters and leaves at x = 0, straight down.

import { BIRDS, CAMEL, FELUCCA, GROVE, LANDMARKS, PALM, PYRAMID, REEDS } from "./landmarks.js";
import { fill, group, line, place, repeat, svg } from "./svg.js";

export const HEIGHT = 560;
const WIDTH = 2400;
/** The river's bends, at each of which it runs straight down. */
const BENDS = [
  [0, 0],
  [112, 116],
  [-112, 280],
  [112, 444],
  [0, HEIGHT],
];

/** Each stretch between bends, as a cubic curve's four points. */
const CURVES = BENDS.slice(1).map(([x, y], index) => {
  const [fromX, fromY] = BENDS[index];
  const pull = (y - fromY) * 0.62;
  return [
    [fromX, fromY],
    [fromX, fromY + pull],
    [x, y - pull],
    [x, y],
  ];
});
const COURSE = `M0-2V0${CURVES.map(([, ...points]) => `C${points.join(" ")}`).join("")}v2`;

/** @param {number} chapter from 0. Every other one is drawn in a mirror. */
const side = (chapter) => (chapter % 2 ? -1 : 1);

/**
 * Evenly spaced points on the river.
 * @type {(chapter: number, count: number) => {x: number, y: number}[]}
 */
export function moorings(chapter, count) {
  let length = 0;
  let [lastX, lastY] = BENDS[0];
  const samples = CURVES.flatMap((points) =>
    Array.from({ length: 100 }, (_, step) => {
      const [t, u] = [step / 100, 1 - step / 100];
      const weights = [u ** 3, 3 * u * u * t, 3 * u * t * t, t ** 3];
      const [x, y] = [0, 1].map((axis) =>
        weights.reduce((sum, each, at) => sum + each * points[at][axis], 0),
      );
      length += Math.hypot(x - lastX, y - lastY);
      [lastX, lastY] = [x, y];
      return { x: x * side(chapter), y, length };
    }),
  );
  return Array.from({ length: count }, (_, index) => {
    const wanted = (length * (index + 0.6)) / (count + 0.3);
    return samples.find((sample) => sample.length >= wanted) ?? samples[0];
  });
}

const RIVER =
  line("plain", 104, COURSE) +
  line("bank", 68, COURSE) +
  line("water", 44, COURSE) +
  `<g opacity=".6" stroke-linecap="round">${line("ivory", 2, COURSE, "1 7")}</g>`;

const DUNE =
  fill("dune-mid", "M-130 0Q-60-8-10-36 50-10 130 0z") +
  fill("dune-near", "M-10-36Q50-10 130 0H10Q20-18-10-36z");
const CARAVAN = repeat(3, (index) => place(index * 52 - 52, index * 3, 0.75, CAMEL));
const POND =
  fill("leaf", "M-56 0a56 15 0 1 0 112 0 56 15 0 1 0-112 0z") +
  fill("water", "M-47 0a47 11 0 1 0 94 0 47 11 0 1 0-94 0z");
const BY_THE_WATER = [GROVE, POND + place(0, 3, 0.7, FELUCCA), REEDS + place(38, 0, 0.5, PALM)];
const FAR_OUT = [DUNE, GROVE, CARAVAN, DUNE, PYRAMID, BIRDS, DUNE, place(0, 0, 0.7, PALM), DUNE];

/** @param {number} chapter the desert to either side, which only a wide screen sees */
const desert = (chapter) =>
  repeat(18, (index) => {
    const [ring, row] = [Math.floor(index / 6), Math.floor(index / 2) % 3];
    const drift = (index * 37 + chapter * 53) % 90;
    const x = (index % 2 ? 1 : -1) * (290 + ring * 290 + drift + (row % 2) * 50);
    const thing = FAR_OUT[(index * 5 + chapter * 2) % FAR_OUT.length];
    return place(x, 110 + row * 175 + ((drift * 7) % 80), 0.8 + drift / 250, thing);
  });

/**
 * @param {number} chapter from 0
 * @param {string} id names its landmark
 */
export function nile(chapter, id) {
  /** @type {(x: number, y: number, scale: number, content: string) => string} */
  const beside = (x, y, scale, content) => place(x * side(chapter), y, scale, content);
  return svg(
    "nile",
    `${-WIDTH / 2} 0 ${WIDTH} ${HEIGHT}`,
    group(`scale(${side(chapter)} 1)`, RIVER) +
      desert(chapter) +
      beside(-84, 136, 1.06, LANDMARKS[id]) +
      beside(96, 304, 0.85, BY_THE_WATER[chapter % 3]) +
      beside(
        -88,
        478,
        0.8,
        [CARAVAN, GROVE, DUNE + place(10, 6, 0.8, CAMEL), PYRAMID][chapter % 4],
      ),
    `width="${WIDTH}" height="${HEIGHT}"`,
  );
}
