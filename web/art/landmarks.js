// Things that stand by the Nile, for the scenes and the map, which give them their own colours.
// Each stands on y = 0, about x = 0, and is some 100 high.

import { palm } from "./scene.js";
import { disc, fill, group, line, mirrored, place, rays, repeat } from "./svg.js";

export const PALM = palm("hollow", "leaf");

export const GROVE = place(-26, 0, 0.45, PALM) + place(26, 0, 0.36, PALM) + place(4, 3, 0.62, PALM);

export const PYRAMID = fill("stone", "M0-70 68 0H-68z") + fill("shade", "M0-70 68 0H18z");

export const OBELISK =
  fill("stone", "M0-110 6-100 9-8h5v8h-28v-8h5l3-92z") +
  fill("shade", "M0-110 6-100 9-8h5v8H3z") +
  fill("trim", "M0-110 6-100H-6z") +
  fill(
    "hollow",
    repeat(6, (row) => `M-4 ${row * 13 - 92}h3.500v${row % 2 ? 4 : 8}H-4z`),
  );

export const COLUMN =
  fill("stone", "M-9 0q-2-8 0-14l2-62q0-8-9-16H16q-9 8-9 16l2 62q2 6 0 14zM-7-100H7v9H-7z") +
  fill("shade", "M3 0v-76l3-16h10q-9 8-9 16l2 62q2 6 0 14z") +
  fill("trim", "M-7-76H7v2H-7zM-7-72H7v2H-7zM-8.5-20h17v2h-17z");

export const FELUCCA =
  fill("sail", "M-34-14Q-12-70 26-100 8-56 24-14z") +
  fill(
    "hollow",
    "M-38-9Q-14-70 27-102-11-68-36-8zM-1-8v-62h2v62zM-42-12q40 8 82-2Q34 2 22 2h-46q-12 0-18-14z",
  ) +
  fill("trim", "M-37-7q36 6 73-1l-2 3q-34 6-69 1z");

export const REEDS = [-24, -11, 2, 14, 27]
  .map((angle, index) =>
    group(
      `translate(${angle / 3}) rotate(${angle}) scale(${index % 2 ? 0.75 : 1})`,
      fill("leaf", "M-1 0v-46q-3-7-11-12 12-9 24 0-8 5-11 12V0z"),
    ),
  )
  .join("");

export const CAMEL = fill(
  "hollow",
  "M-26 0l1-22-3-9-2 10q-3-16 5-21 6-13 14-12t13 12q9 7 12 1l3-14q4-4 8-1l7 3q1 4-3 4l-6 1Q24-27 8-27L7-14 9 0H6L3-14 1-24-2 0h-3l1-25q-7 1-12-2l-1 12 3 15h-3l-4-15-1-5-1 20z",
);

export const PYLON =
  mirrored(
    fill("stone", "M10 0l3-66-3-7h52l-3 7 9 66z") +
      fill("shade", "M12-66h47l1 5H12zM57-61h3l8 61h-7z") +
      fill("hollow", "M26 0v-44h3V0zM44 0v-44h3V0zM25-56h5v4h-5zM43-56h5v4h-5z") +
      fill("trim", "M27-73v-22l13 4-11.5 4v14zM45-73v-22l13 4-11.5 4v14z"),
  ) +
  fill("shade", "M-16 0v-42l-2-6h36l-2 6V0z") +
  fill("hollow", "M-7 0v-32H7V0z") +
  fill("trim", `${disc(0, -40, 3)}M-13-42h26l-5 3H-8z`);

/** @type {(count: number) => string} Columns under one roof. */
export const colonnade = (count) =>
  repeat(count, (index) => place((index - (count - 1) / 2) * 34, 0, 1, COLUMN)) +
  mirrored(
    fill("stone", `M-1-99h${count * 17}v-10l5-9H-1z`) +
      fill("shade", `M-1-108h${count * 17}v-3H-1z`),
  );

const COLOSSUS =
  fill("shade", "M-17 0v-40h34V0zM-8-76l-5 18h26l-5-18z") +
  fill(
    "stone",
    `M-14 0l1-34-2-8 1-16h28l1 16-2 8 1 34zM-5-76q-1-9 3-14h4q4 5 3 14z${disc(0, -68, 6.5)}M-2-63h4v7h-4z`,
  ) +
  fill("hollow", "M-1 0v-31h2V0zM-13-35h26v1.500h-26zM-9-51h1.500v15H-9zM7.5-51H9v15H7.500z");

const BIRD = "M0 0q8-8 14-1 7-8 15-3-9-1-15 7Q8-2 0 0z";
export const BIRDS =
  fill("hollow", BIRD) +
  place(34, -18, 0.7, fill("hollow", BIRD)) +
  place(52, 10, 0.55, fill("hollow", BIRD));

/** @type {(width: number, d: string, dashes: string) => string} Lines of writing. */
const script = (width, d, dashes) => line("gold", width, d, dashes);

/** @type {Record<string, string>} By the Journey's chapter. */
export const LANDMARKS = {
  alexandria:
    place(0, -98, 1, `<g opacity=".5">${fill("gold", rays(14, 24))}</g>`) +
    fill("stone", "M-42 0v-14h22l4-42h-3v-5h9l1-24h-2v-4h22v4H9l1 24h9v5h-3l4 42h22V0z") +
    fill("shade", "M6 0 3-89h8v4H9l1 24h9v5h-3l4 42h22V0z") +
    fill("trim", "M0-110q10 12 5 21H-5q-5-9 5-21z") +
    fill(
      "hollow",
      `M-9 0v-10a4 4 0 0 1 8 0V0z${repeat(3, (row) => `M-9 ${row * 11 - 49}h3v6h-3zM-2 ${row * 11 - 49}h3v6h-3z`)}M-4-78h3v9h-3z`,
    ),
  rosetta:
    fill("shade", "M-40 0v-8h80v8z") +
    fill("hollow", "M-27-8l-4-50 22-34 24 7 3 14 12 5 1 46-11 12z") +
    script(2.6, "M-11-78h23M-16-71h30M-21-64h45", "1.5 1.5 4 2 1 1.2 2.5 2") +
    script(
      1,
      repeat(5, (row) => `M-26 ${row * 3.6 - 56}h52`),
      "3 1 7 1.5 2 1 5 2",
    ) +
    script(
      0.8,
      repeat(8, (row) => `M-24 ${row * 2.8 - 35}h${50 - Math.max(row - 4, 0) * 3}`),
      "9 1 4 1 13 1",
    ) +
    place(46, 0, 0.5, REEDS),
  giza: place(-34, -8, 0.62, PYRAMID) + place(8, -3, 1, PYRAMID) + place(-42, 4, 0.3, PYRAMID),
  saqqara: repeat(6, (step) => {
    const [half, y] = [62 - step * 9.5, -step * 13];
    return (
      fill("stone", `M${-half} ${y}l4-13H${half - 4}l4 13z`) +
      fill("shade", `M${half * 0.3} ${y}l-1-13H${half - 4}l4 13zM${-half} ${y}v-2H${half}v2z`)
    );
  }),
  faiyum:
    fill("leaf", "M-62-2a62 14 0 1 0 124 0 62 14 0 1 0-124 0z") +
    fill("water", "M-48 0a48 8 0 1 0 96 0 48 8 0 1 0-96 0z") +
    place(-8, -10, 1, GROVE) +
    place(44, -2, 0.5, REEDS),
  amarna:
    place(
      0,
      -78,
      1,
      repeat(9, (ray) =>
        group(`rotate(${ray * 11 - 44})`, fill("gold", `M-.8 0h1.600v52H-.8z${disc(0, 53, 2.4)}`)),
      ),
    ) +
    fill("gold", disc(0, -78, 17)) +
    fill("trim", disc(0, -78, 13)) +
    fill("stone", "M-66 0l8-22 16-6 14 12 12 10h32l12-10 14-14 16 8 8 22z") +
    fill("shade", "M-42-28l14 12 12 10-8 6h-14zM42-30l16 8 8 22H48z"),
  abydos:
    fill("hollow", "M-56 0v-50H56V0z") +
    fill(
      "stone",
      `M-62-40v-10l-4-8H66l-4 8v10z${repeat(7, (pier) => `M${pier * 18.5 - 61} 0v-41h11V0z`)}`,
    ) +
    fill("shade", "M-62-51H62v3H-62zM-68 4v-6H68v6z") +
    fill(
      "trim",
      repeat(7, (pier) => `M${pier * 18.5 - 58} -12v-18h5v18z`),
    ),
  dendera:
    fill("hollow", "M-50 0v-62H50V0z") +
    place(0, 0, 0.62, colonnade(5)) +
    mirrored(fill("stone", "M50-62h5l7 62H10v-20h40z") + fill("shade", "M10-22h40v3H10z")) +
    fill("trim", `${disc(0, -66, 4)}M-20-69h40l-8 4h-24z`),
  thebes: place(0, 0, 0.55, colonnade(4)) + mirrored(place(52, 2, 0.9, OBELISK)),
  edfu: place(0, 0, 0.95, PYLON),
  philae:
    fill("water", "M-66 0a66 11 0 1 0 132 0 66 11 0 1 0-132 0z") +
    fill("leaf", "M-56 1q6-12 26-11h60q20-1 26 11-56 7-112 0z") +
    place(-8, -6, 0.6, colonnade(4)) +
    fill("stone", "M-48-5v-18h32v18zM0-5v-18h32v18z") +
    place(50, -4, 0.45, PALM),
  abuSimbel:
    fill("shade", "M-76 0q4-60 20-78 56-24 112 0Q72-60 76 0z") +
    fill("hollow", "M-62 0l8-72H54l8 72z") +
    fill("trim", "M-54-76H54v3H-54z") +
    mirrored(place(20, 0, 0.76, COLOSSUS) + place(46, 0, 0.76, COLOSSUS)),
};
