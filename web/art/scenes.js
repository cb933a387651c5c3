// The scenes that steps unlock. An upright phone sees only x = 550 to 1050, and text lies on all
// of it, so looks.css keeps each scene's colours close together.

import {
  BIRDS,
  CAMEL,
  colonnade,
  FELUCCA,
  GROVE,
  LANDMARKS,
  OBELISK,
  PALM,
  PYLON,
  PYRAMID,
  REEDS,
} from "./landmarks.js";
import { DESERT, STARS } from "./scene.js";
import { burst, disc, fill, place } from "./svg.js";

/** @typedef {[x: number, y: number, scale: number]} Spot */

/** @type {(picture: string, ...spots: Spot[]) => string} */
const at = (picture, ...spots) => spots.map((spot) => place(...spot, picture)).join("");

/** @type {(content: string) => string} */
const distant = (content) => `<g opacity=".55">${content}</g>`;

/** @type {(x: number, y: number, radius: number) => string} The sun, or by night the moon. */
const sky = (x, y, radius) =>
  distant(STARS) +
  `<g opacity=".3">${fill("glow", disc(x, y, radius * 1.9)) + fill("glow", disc(x, y, radius * 1.4))}</g>` +
  fill("glow", disc(x, y, radius));

/** @type {(...spots: Spot[]) => string} */
const ripples = (...spots) =>
  distant(at(fill("glow", "M-50 0q50-5 100 0-50 4-100 0zM-20 12q35-4 70 0-35 3-70 0z"), ...spots));

const RIVER =
  sky(960, 590, 44) +
  distant(at(BIRDS, [250, 330, 1.3], [575, 250, 0.8], [1340, 280, 1])) +
  distant(at(PYRAMID, [210, 655, 1.7], [350, 655, 1], [1400, 655, 0.9])) +
  fill("dune-far", "M0 640q300-10 560 8t520-6 520 0v60H0z") +
  distant(
    at(GROVE, [70, 672, 1], [470, 676, 0.7], [640, 676, 0.6], [1160, 674, 0.8], [1530, 672, 1]),
  ) +
  fill("water", "M0 676q400-8 800 0t800-4V900H0z") +
  ripples(
    [960, 690, 1.1],
    [950, 722, 0.8],
    [970, 750, 0.5],
    [330, 770, 1.4],
    [660, 730, 0.9],
    [1330, 790, 1.5],
    [840, 800, 1.1],
  ) +
  at(FELUCCA, [1350, 765, 2.1], [310, 735, 1.3], [860, 815, 0.8]) +
  fill("dune-near", "M0 810q220-10 420 45t480 15 700-45V900H0z") +
  at(
    REEDS,
    [50, 840, 2.6],
    [150, 850, 1.8],
    [575, 890, 1.6],
    [1030, 880, 1.5],
    [1450, 860, 1.7],
    [1550, 850, 2.6],
  );

const OASIS =
  sky(650, 570, 36) +
  fill("dune-far", "M0 610C180 540 330 560 520 630S860 600 1040 612s340-90 560-30V900H0z") +
  distant(at(CAMEL, [900, 632, 0.8], [960, 626, 0.8], [1020, 624, 0.8])) +
  fill("dune-mid", "M0 700c240-50 420-10 700-5s560-50 900 0V900H0z") +
  distant(fill("leaf", "M170 790c60-70 400-76 640-72s560 0 620 70c-40 70-1200 80-1260 2z")) +
  fill("water", "M270 788c80-50 330-52 540-50s450 4 520 48c-80 56-960 60-1060 2z") +
  ripples([620, 765, 1], [930, 790, 1.2], [1170, 775, 0.8], [410, 790, 0.8]) +
  at(
    PALM,
    [130, 790, 2.7],
    [260, 760, 1.7],
    [50, 800, 1.5],
    [1500, 800, 2.9],
    [1370, 760, 1.6],
    [1045, 745, 1],
  ) +
  at(REEDS, [330, 765, 0.9], [570, 745, 0.7], [985, 746, 0.6], [1280, 775, 1]) +
  fill("dune-near", "M0 830c260-30 500 40 800 34s560-60 800-30V900H0z");

const TEMPLE =
  sky(800, 560, 70) +
  distant(at(BIRDS, [1180, 260, 1.1], [400, 200, 0.8])) +
  fill("dune-far", "M0 690q400-40 800-10t800-10V900H0z") +
  at(PYLON, [800, 735, 2.3]) +
  distant(at(GROVE, [470, 735, 1.2], [1130, 735, 1.2])) +
  fill("dune-mid", "M0 732H1600V900H0z") +
  fill("dune-near", "M770 732h60l330 168H440z") +
  distant(fill("glow", "M735 750h130l8 4H727zM680 780h240l12 6H668zM590 826h420l16 8H574z")) +
  at(OBELISK, [590, 775, 1.9], [1010, 775, 1.9]) +
  at(colonnade(3), [120, 840, 3.7], [1480, 840, 3.7]) +
  fill("dune-near", "M0 836h340v18h40v46H0zM1600 836h-340v18h-40v46h380z");

const VALLEY =
  sky(950, 480, 34) +
  distant(at(BIRDS, [300, 250, 1.2], [960, 330, 0.7])) +
  fill(
    "dune-far",
    "M0 480l150-20 60 50 130 10 70 60 150 10 110-60 130-80 120 90 70 20 110 30 120-50 60-60 160-10 50-40 110-10V900H0z",
  ) +
  distant(
    fill(
      "dune-mid",
      "M800 450l120 90 70 20 110 30-60 120H850l-20-130zM150 460l60 50 130 10 70 60-30 120H200z",
    ),
  ) +
  fill(
    "dune-mid",
    "M0 560l110 10 30 60 150 20 50 50 240 20 160 30h140l170-40 160-10 60-70 170-20 40-70 120-10V900H0z",
  ) +
  distant(
    fill(
      "shade",
      "M110 570l30 60 10 130-50-80zM290 650l50 50-10 70zM1270 630l-10 130-50-60zM1480 540l-6 150-34-80z",
    ),
  ) +
  at(LANDMARKS.abuSimbel, [1400, 815, 2.1], [190, 815, 1.5]) +
  at(PYLON, [930, 790, 0.9]) +
  at(CAMEL, [620, 800, 0.9], [690, 806, 0.9]) +
  fill("dune-near", "M0 810q300-10 600-14t500-8 500 22V900H0z");

// A card table: plain cloth, with a faint sun woven into it.
export const CLOTH = `<g opacity=".04">${place(800, 450, 1, fill("glow", burst(24, 250, 190)) + fill("glow", disc(0, 0, 150)))}</g>`;

/** @type {Record<string, string>} */
export const SCENES = {
  desert: DESERT,
  river: RIVER,
  oasis: OASIS,
  temple: TEMPLE,
  valley: VALLEY,
  felt: CLOTH,
  claret: CLOTH,
  lapis: CLOTH,
  ebony: CLOTH,
  royal: CLOTH,
};
