// Medals and the rank. Each metal has its own emblem, so that colour is never the only
// difference.

import { burst, disc, fill, group, line, mirrored, repeat, svg } from "./svg.js";

/** @type {(outline: string) => string} A bevelled plate with an enamel centre. */
const plate = (outline) =>
  fill("metal-dark", outline) +
  group("scale(.95)", fill("metal-light", outline)) +
  group("scale(.89)", fill("metal", outline)) +
  fill("metal-dark", disc(0, 0, 36)) +
  fill("metal-light", disc(0, 0, 34.5)) +
  fill("robe", disc(0, 0, 32));

const PYRAMID =
  fill("carnelian", disc(0, -11, 14)) +
  fill("metal-light", "M0-18 25 16h-50z") +
  fill("metal", "M0-18 25 16H7z") +
  fill("turquoise", "M-17 19h34v2.5h-34zM-9 24H9v2.5H-9z");

export const ANKH =
  fill(
    "metal-light",
    "M0-27c13 0 14 14 5 23l13-2V5L3.5 3 6 27H-6l2.5-24L-18 5V-6l13 2c-9-9-8-23 5-23z",
  ) +
  fill("metal", "M0-27c13 0 14 14 5 23l13-2V5L3.5 3 6 27H0z") +
  fill("robe", "M0-21.5c7 0 6 9 0 15-6-6-7-15 0-15z");

export const LOTUS =
  mirrored(
    fill("metal", "M0 16Q-23 17-28-2-10-2 0 16z") +
      fill("metal-light", "M-2 14Q-20 6-19-16-4-8-2 14z"),
  ) +
  fill("robe", "M0-27Q21-3 0 19-21-3 0-27z") +
  fill("metal-light", "M0-24Q17-3 0 16-17-3 0-24z") +
  fill("metal", "M0-24Q17-3 0 16zM-9 19H9l-3 5H-6z");

/** @type {Record<string, string>} */
const MEDALS = {
  gold:
    group("rotate(15)", fill("metal-dark", burst(12, 55, 40))) + plate(burst(12, 59, 43)) + PYRAMID,
  silver: plate("M0-58 50-29v58L0 58l-50-29v-58z") + ANKH,
  bronze: plate(disc(0, 0, 52)) + line("robe", 2.5, disc(0, 0, 41), "1.5 4.94") + LOTUS,
};

/** @param {string} kind gold, silver or bronze */
export const medal = (kind) => svg(`medal medal-${kind}`, "-60 -60 120 120", MEDALS[kind]);

const COURSES = 6; // which hold a stone for each of the 21 ranks

/** @param {number} rank a stone is laid for each, from the ground up, and the last is the apex */
export function rankPyramid(rank) {
  let laid = 0;
  const stones = repeat(COURSES, (course) =>
    repeat(COURSES - course, (index) => {
      const [x, y] = [18 * index + 9 * course - 53, 30 - 14 * course];
      const state = ++laid < rank ? "laid" : laid === rank ? "latest" : "open";
      return `<rect class="stone-${state}" x="${x}" y="${y}" width="16" height="12" rx="1.5"/>`;
    }),
  );
  return svg("rank-pyramid", "-56 -43 112 88", stones);
}
