// The card backs that stars unlock. Each is 100 by 140, about x = 0, and must not pass for a face.

import { FIGURES } from "./figures.js";
import { burst, disc, fill, group, line, mirrored, paints, place, rays, repeat } from "./svg.js";

const BORDER = "M-35 9h70l6 6v110l-6 6h-70l-6-6V15z";

/** @type {(ground: string, picture: string, border?: string) => string} */
const card = (ground, picture, border = "gold") =>
  `<rect ${paints("ivory")} x="-50" width="100" height="140" rx="9"/>` +
  `<rect ${paints(ground)} x="-47" y="3" width="94" height="134" rx="6.5"/>` +
  picture +
  line(border, 1.6, BORDER);

/** @type {(opacity: number, content: string) => string} */
const faint = (opacity, content) => `<g opacity="${opacity}">${content}</g>`;

/** @type {(angle: number, content: string) => string} */
const turned = (angle, content) => group(`rotate(${angle})`, content);

/** @type {(paint: string, edge: string, length: number, width: number) => string} Upwards. */
const petal = (paint, edge, length, width) =>
  `<path ${paints(paint, edge)} stroke-width=".9" d="M0 0Q${width} ${-length * 0.6} 0 ${-length} ${-width} ${-length * 0.6} 0 0z"/>`;

/** @type {(y: number) => string} A band of little pyramids. */
const frieze = (y) =>
  fill(
    "gold",
    repeat(9, (index) => `M${index * 8 - 36} ${y}l4-5.5 4 5.5z`),
  );

const BLOSSOM =
  mirrored([70, 42, 14].map((angle) => turned(angle, petal("turquoise", "ink", 37, 14))).join("")) +
  mirrored([57, 29].map((angle) => turned(angle, petal("ivory", "ink", 37, 14))).join("")) +
  petal("ivory", "ink", 43, 17) +
  mirrored(turned(48, petal("gold", "ink", 20, 9))) +
  petal("gold", "ink", 23, 11);

const LOTUS = card(
  "malachite",
  faint(0.3, place(0, 56, 1, fill("night", rays(28, 40)))) +
    fill("carnelian", disc(0, 40, 14)) +
    line("gold", 1.2, disc(0, 40, 17)) +
    fill("night", "M-41 106h82v19l-6 6h-70l-6-6z") +
    line("gold", 2, "M0 84v22M-41 106h82") +
    mirrored(
      line("gold", 1.3, "M4 106Q8 96 20 96") +
        group("translate(19 96) rotate(78)", petal("carnelian", "gold", 18, 10)),
    ) +
    place(0, 85, 1, BLOSSOM) +
    repeat(2, (row) => line("turquoise", 2, `M-36 ${113 + row * 8}${"l6 4 6-4".repeat(6)}`)),
);

/** @type {(count: number, from: number, step: number, length: number, paint: string) => string} */
const feathers = (count, from, step, length, paint) =>
  repeat(count, (index) =>
    turned(
      from + index * step,
      `<path ${paints(paint, "gold")} stroke-width=".8" d="M0 0-3.4 ${4 - length}q3.4-7 6.8 0z"/>`,
    ),
  );

const SCARAB = card(
  "garnet",
  faint(0.35, place(0, 44, 1, fill("carnelian", rays(20, 33)))) +
    mirrored(
      place(
        4,
        76,
        1,
        feathers(10, 32, 11.5, 35, "lapis") +
          feathers(7, 34, 16.5, 26, "turquoise") +
          feathers(5, 38, 24, 18, "gold"),
      ) + line("gold", 2.2, "M6 64q9-7 5-17l-3-3M7 92l7 8-5 11-3 1"),
    ) +
    fill("gold", disc(0, 36, 12.5)) +
    fill("carnelian", disc(0, 36, 9.5)) +
    fill("gold", "M-7 62a7 7.5 0 0 1 14 0q7 3 7 14 1 20-14 25-15-5-14-25 0-11 7-14z") +
    fill("night", "M-5 61.5a5 5 0 0 1 10 0z") +
    mirrored(fill("lapis", "M0 63q12 0 12 11H0zM.8 75.6H12Q13 93 .8 98.6z")) +
    line("gold", 2, disc(0, 112, 5)) +
    frieze(128),
);

const EYE = card(
  "night",
  mirrored(
    [
      [29, 21],
      [14, 17],
      [32, 110],
      [20, 119],
    ]
      .map(([x, y], index) => place(x, y, index % 2 ? 0.6 : 1, fill("gold", burst(5, 4.5, 1.4))))
      .join(""),
  ) +
    fill("ivory", "M-9 18a9 9 0 1 0 18 0 10.5 10.5 0 0 1-18 0z") +
    place(0, 120, 1, fill("turquoise", burst(4, 7, 2.4))) +
    place(0, 70, 1, fill("ochre", burst(32, 39, 34))) +
    fill("gold", disc(0, 70, 35)) +
    fill("lapis", disc(0, 70, 33)) +
    fill("gold", "M-25 56q17-13 33-5 9 4 18 3v4q-10 1-19-3-15-7-32 4z") +
    fill("gold", "M-28 68q15-16 32-7 10 5 25 3v4q-15 0-24 5-16 8-33-5z") +
    fill("ivory", "M-22 67.6q12-10 24-4l8 3.4q-15 11-32 .6z") +
    fill("turquoise", disc(-7, 66.5, 5.6)) +
    fill("night", disc(-7, 66.5, 3.2)) +
    fill("gold", "M-14 74l6 1q-1 5 2 8-4 3-5 13-3-10-3-22z") +
    line("gold", 2.6, "M-6 75Q4 91 15 90a6 6 0 0 0 2-11.5 3.6 3.6 0 0 0-3 6"),
);

const FALCON = card(
  "amethyst",
  faint(0.3, place(0, 56, 1, fill("night", rays(24, 40)))) +
    fill("gold", disc(0, 31, 12)) +
    fill("carnelian", disc(0, 31, 9.5)) +
    place(0, 82, 1, feathers(5, 160, 10, 34, "lapis") + feathers(3, 166, 14, 23, "turquoise")) +
    mirrored(
      repeat(9, (index) =>
        place(
          7 + index * 1.9,
          72 - index * index * 0.3,
          1,
          feathers(1, 152 - index * 15.5, 0, 22 + (index > 6 ? index - 4 : 0), "turquoise") +
            feathers(1, 152 - index * 15.5, 0, 13, "carnelian"),
        ),
      ) +
        fill("gold", "M4 62Q17 62 20 45l5 3Q25 72 6 77z") +
        line("gold", 2.4, "M4 86l13 12") +
        fill("gold", disc(20, 102, 5.5)) +
        fill("carnelian", disc(20, 102, 3.3)),
    ) +
    fill("gold", "M-7 56Q-12 76-4 92h8q8-16 3-36z") +
    line(
      "ink",
      0.7,
      repeat(4, (row) => `M-5 ${67 + row * 5}q2.5 4 5 0 2.5 4 5 0`),
    ) +
    fill("ivory", "M-8 62V52q0-9 8-9 7 0 8 6v13q-8 4-16 0z") +
    fill("lapis", "M-8 62V52q0-9 8-9 5 0 7 3-9-1-9 7v10zM2 50h3q0 6-4 9z") +
    fill("gold", "M7 46q7 1 6 8-2-3-6-2z") +
    fill("ink", disc(3, 48.5, 1.6)) +
    frieze(128),
);

const ANKH =
  "M0-27c13 0 14 14 5 23l13-2V5L3.5 3 6 31H-6l2.5-28L-18 5V-6l13 2c-9-9-8-23 5-23zM0-21.500c-7 0-6 9 0 15 6-6 7-15 0-15z";

const GOLD = card(
  "gold",
  mirrored(
    repeat(11, (row) => fill(row % 2 ? "ochre" : "lapis", `M27 ${18 + row * 10}h14v4.500H27z`)),
  ) +
    fill("ivory", "M-27 41a27 27 0 0 1 54 0v54a27 27 0 0 1-54 0z") +
    fill("night", "M-25 41a25 25 0 0 1 50 0v54a25 25 0 0 1-50 0z") +
    line("gold", 1.6, "M-22 41a22 22 0 0 1 44 0v54a22 22 0 0 1-44 0z", "2.5 1.5") +
    fill("night", "M-22 122h44v4h-44z") +
    fill("gold", disc(0, 32, 6.5)) +
    fill("carnelian", disc(0, 32, 4.8)) +
    place(0, 69, 0.95, fill("gold", ANKH) + fill("turquoise", "M-1.2 7h2.400l1.5 21h-5.400z")) +
    fill("turquoise", "M-12 103h24a12 9 0 0 1-24 0z"),
  "ink",
);

/** @type {Record<string, string>} */
export const BACKS = {
  sun: FIGURES.back,
  lotus: LOTUS,
  scarab: SCARAB,
  eye: EYE,
  falcon: FALCON,
  gold: GOLD,
};
