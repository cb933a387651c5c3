// A month's pyramid: a stone for each Daily won. Stones are laid from the ground up, whatever their
// dates, so a missed day leaves no hole.

import { palm } from "./scene.js";
import { burst, disc, fill, line, mirrored, paints, place, rays, svg } from "./svg.js";

const COURSES = 7;
const [HALF_BASE, HEIGHT] = [91, 112];
const RISE = HEIGHT / COURSES;
/** By a day's stars. Each has its own mark too, so that colour is never the only difference. */
const STONES = [
  { paint: "", mark: "" },
  { paint: "skin", mark: "" },
  { paint: "ivory", mark: line("turquoise", 1.4, "M-6 1l3-3 3 3 3-3 3 3") },
  { paint: "gold", mark: fill("lapis", burst(5, 4.8, 2)) },
];

/** @param {number} y */
const halfWidth = (y) => HALF_BASE * (1 + y / HEIGHT);

/** @param {number} days the lowest courses take those beyond 28 */
function places(days) {
  return Array.from({ length: COURSES }, (_, course) => {
    const count = COURSES - course + (course < days - 28 ? 1 : 0);
    const [low, high] = [-course * RISE, -(course + 1) * RISE];
    const width = (2 * halfWidth(low - RISE / 2) + 12) / count;
    return Array.from({ length: count }, (_, index) => {
      const left = (index - count / 2) * width;
      /** @type {(y: number) => number[]} The outer stones slope with the pyramid. */
      const ends = (y) => [
        index ? left : -halfWidth(y),
        index < count - 1 ? left + width : halfWidth(y),
      ];
      const [[a, b], [c, d]] = [ends(low), ends(high)];
      const y = low - RISE * (count > 1 ? 0.5 : 0.34);
      return { outline: `M${a} ${low}H${b}L${d} ${high}H${c}z`, x: (a + b + c + d) / 4, y };
    });
  }).flat();
}

/**
 * @param {number[]} days each day's stars, from 0 to 3
 * @returns {SVGSVGElement}
 */
export function monthPyramid(days) {
  const laid = days.filter(Boolean).sort();
  const stones = places(days.length).map(({ outline, x, y }, index) => {
    if (!laid[index]) {
      return `<path fill="none" stroke="currentColor" stroke-width=".6" opacity=".3" d="${outline}"/>`;
    }
    const { paint, mark } = STONES[laid[index]];
    return `<path ${paints(paint)} stroke="#7a5416" stroke-width=".8" stroke-linejoin="round" d="${outline}"/>${place(x, y, 1, mark)}`;
  });
  // The sun climbs with the month's stars, and shines out over a finished pyramid.
  const share = laid.reduce((sum, stars) => sum + stars, 0) / (3 * days.length);
  const whole = laid.length === days.length;
  const sun =
    `<g opacity=".25">${fill("gold", whole ? rays(24, 330) : disc(0, 0, 19))}</g>` +
    fill("gold", disc(0, 0, 13));
  const trees = [7, 14, 21].filter((count) => laid.length >= count);
  return svg(
    "month-pyramid",
    "-150 -128 300 142",
    fill("sky-low", "M-150-128h300V14h-300z") +
      place(-112 + 62 * share ** 2, -16 - 84 * share, 1, sun) +
      fill("dune-mid", "M-150-14q50-12 110 0t190-6V14h-300z") +
      fill("dune-near", "M-150-2q150-6 300 0v16h-300z") +
      stones.join("") +
      trees
        .map((_, index) =>
          place([116, -126, 136][index], 3, [0.42, 0.36, 0.28][index], palm("ochre", "turquoise")),
        )
        .join("") +
      (whole ? mirrored(line("gold", 1.5, "M0 6h96", "4 2")) : ""),
  );
}
