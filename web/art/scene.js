// The desert behind the cards. An upright phone sees only x = 550 to 1050.

import { burst, disc, fill, group, mirrored, place, svg } from "./svg.js";

const PYRAMID = fill("dune-mid", "M0-100 150 30h-300z") + fill("dune-near", "M0-100 150 30H40z");

const PYRAMIDS =
  place(310, 660, 0.8, PYRAMID) +
  place(160, 660, 1.4, PYRAMID) +
  place(1015, 680, 0.4, PYRAMID) +
  place(950, 682, 0.62, PYRAMID) +
  place(1330, 660, 0.9, PYRAMID);

/** @type {(trunk: string, leaves: string) => string} In two paints. */
export const palm = (trunk, leaves) =>
  fill(trunk, "M-16 0Q-16-60-2-110h5Q-7-60-5 0z") +
  group(
    "translate(0 -110) rotate(10)",
    mirrored(
      fill(
        leaves,
        "M0 0Q4-30 28-38 12-22 0 0 24-32 54-10 26-16 0 0 38-10 50 24 28 2 0 0 26 8 24 40 16 14 0 0z",
      ),
    ),
  );

const PALM = palm("dune-near", "dune-near");

export const STARS = [
  [90, 250],
  [240, 110],
  [330, 390],
  [470, 210],
  [580, 330],
  [690, 120],
  [940, 170],
  [1030, 290],
  [1190, 120],
  [1270, 400],
  [1430, 210],
  [1540, 440],
]
  .map(([x, y], index) =>
    place(x, y, 1, fill("star", index % 3 ? disc(0, 0, 1.6) : burst(4, 7, 1.7))),
  )
  .join("");

export const DESERT =
  `<g opacity=".55">${STARS}</g>` +
  `<g opacity=".7">${PYRAMIDS}</g>` +
  fill("dune-far", "M0 650C200 630 380 690 600 665S900 700 1120 665 1450 630 1600 655V900H0z") +
  fill("dune-mid", "M0 750C200 690 380 710 620 750S1000 730 1200 715 1500 745 1600 730V900H0z") +
  place(1470, 810, 1.3, PALM) +
  place(1560, 810, 0.75, PALM) +
  place(605, 810, 0.7, PALM) +
  place(85, 830, 0.9, PALM) +
  fill("dune-near", "M0 810C250 850 480 780 760 810S1200 850 1400 800q100-20 200-5V900H0z");

/** @returns {SVGSVGElement} */
export function scene(picture = DESERT, id = "dusk") {
  const attributes = `preserveAspectRatio="xMidYMax slice" data-scene="${id}"`;
  return svg("scene", "0 0 1600 900", picture, attributes);
}
