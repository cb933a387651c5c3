// The scenes that steps unlock. An upright phone sees only x = 550 to 1050, and text lies on all
// of it, so looks.css keeps each scene's colours close together.

import {
  BIRDS,
  CAMEL,
  COLUMN,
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
import { burst, disc, fill, place, rays } from "./svg.js";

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

const HARBOUR =
  sky(640, 600, 40) +
  distant(at(BIRDS, [300, 300, 1.3], [1250, 240, 1])) +
  distant(at(colonnade(5), [170, 690, 1.1]) + at(OBELISK, [330, 690, 1.1], [420, 690, 0.8])) +
  fill("water", "M0 688H1600V900H0z") +
  fill("dune-mid", "M860 740q40-40 130-44t170 44z") +
  at(LANDMARKS.alexandria, [985, 712, 2.9], [1420, 700, 4.6]) +
  ripples([640, 705, 1.2], [630, 740, 0.8], [990, 770, 1.1], [300, 790, 1.5], [1400, 780, 1.6]) +
  at(FELUCCA, [700, 800, 1.5], [230, 830, 2.6], [1190, 850, 1.8]);

const ISLAND =
  sky(960, 520, 52) +
  fill("dune-far", "M0 660q200-70 420-20t420 0 420-30 340 20V900H0z") +
  fill("water", "M0 700H1600V900H0z") +
  at(LANDMARKS.philae, [800, 745, 3.3], [170, 770, 3.6]) +
  at(GROVE, [1420, 720, 3]) +
  ripples([760, 810, 1.6], [900, 845, 1], [1300, 800, 1.5]) +
  at(REEDS, [570, 910, 2], [1035, 905, 2.2], [1530, 910, 3.4], [60, 915, 3]);

const CARAVAN =
  sky(800, 640, 120) +
  distant(at(PYRAMID, [240, 680, 3], [1380, 680, 2.2], [1010, 690, 1.1])) +
  fill("dune-far", "M0 690q300-50 620 0t480-10 500 0V900H0z") +
  fill("dune-mid", "M0 790q400-40 800-34t800-30V900H0z") +
  at(CAMEL, [590, 764, 1.9], [720, 762, 1.9], [850, 760, 1.9], [980, 758, 1.9], [1300, 750, 1.9]) +
  at(PALM, [110, 850, 3], [1520, 850, 2.4]) +
  fill("dune-near", "M0 840q500 40 900 0t700 10V900H0z");

const COLOSSI =
  sky(1020, 360, 30) +
  fill("dune-far", "M0 560q200-90 420-60t380-50 420 40 380 50V900H0z") +
  at(LANDMARKS.abuSimbel, [800, 810, 3.9], [130, 810, 3.9], [1470, 810, 3.9]) +
  fill("dune-near", "M0 806H1600V900H0z") +
  distant(fill("glow", "M785 810h30l70 90H715z"));

const PALACE =
  `<g opacity=".22">${place(800, 560, 1, fill("glow", rays(28, 1000)))}</g>` +
  fill("glow", disc(800, 560, 84)) +
  at(COLUMN, [690, 800, 2.6], [910, 800, 2.6], [585, 830, 4.2], [1015, 830, 4.2]) +
  at(COLUMN, [390, 860, 6.4], [1210, 860, 6.4], [110, 900, 9], [1490, 900, 9]) +
  fill("dune-mid", "M700 790h200l400 110H300z") +
  distant(fill("trim", "M770 790h60l90 110H680z"));

// A card table: plain cloth, with a faint sun woven into it.
export const CLOTH = `<g opacity=".04">${place(800, 450, 1, fill("glow", burst(24, 250, 190)) + fill("glow", disc(0, 0, 150)))}</g>`;

/** @type {Record<string, string>} */
export const SCENES = {
  dusk: DESERT,
  desert: DESERT,
  river: RIVER,
  oasis: OASIS,
  temple: TEMPLE,
  valley: VALLEY,
  harbour: HARBOUR,
  island: ISLAND,
  caravan: CARAVAN,
  colossi: COLOSSI,
  palace: PALACE,
  felt: CLOTH,
  claret: CLOTH,
  lapis: CLOTH,
  ebony: CLOTH,
  royal: CLOTH,
};

/** Those that are light by day. */
export const PALE = ["desert", "river", "oasis", "temple", "valley"];
