// The pictures that cards share. x = 0 is the middle of the card, and y = 0 its top.

import { disc, fill, group, inked, line, mirrored, paints, rays } from "./svg.js";

const COLLAR =
  inked("gold", "M-10 70-31 78C-29 94-16 103 0 103s29-9 31-25L10 70z") +
  line("turquoise", 4.5, "M-16 73.5C-15 83-8 88 0 88s15-5 16-14.5") +
  line("robe", 5.5, "M-25 76.5C-23 89-13 96.5 0 96.5S23 89 25 76.5", "3.6 1.2");

const PHARAOH =
  COLLAR +
  inked(
    "gold",
    "M0 17C10 17 17 21 20 29L31 63 20 72V90H9V66H-9V90H-20V72L-31 63-20 29C-17 21-10 17 0 17z",
  ) +
  mirrored(
    fill(
      "robe",
      "M12 34l8.7-3 1.2 3.8L12 38zM12 41.5l11-3 1.2 3.8L12 45.5zM12 49l13.5-3 1.2 3.8L12 53zM9 57l19-3.5 1.2 3.8L9 61zM7 65l23.4-4 .6 2-3 2.5L7 69zM9 72h11v3.3H9zM9 78h11v3.3H9zM9 84h11v3.3H9zM2 32l.5-15 4.5.7L5 32zM8 32l3-13 4 2.6L11 33z",
    ) + inked("skin", "M12 43c4-4 6 0 4 5-1 3-3 4-5 4z"),
  ) +
  inked("skin", "M-8 60v13q8 8 16 0V60z") +
  inked("ink", "M-2.5 64-4 80h8L2.5 64z") +
  line("gold", 4, "M0 68v11", "1 2") +
  inked("skin", "M-13 35v14C-13 59-6 66 0 66S13 59 13 49V35z") +
  inked("gold", "M-13 37v-4.5q13-4 26 0V37q-13-3-26 0z") +
  inked("turquoise", "M0 21c5 1 4 6 1.5 9v5h-3v-5C-4 27-5 22 0 21z") +
  mirrored(
    fill(
      "ink",
      "M2.2 46Q6 41 10.5 44.4h2.3v1.2h-2Q6 49 2.2 46zM2 41q5-3.4 10.5 0v.8Q7 39.4 2 42z",
    ) +
      fill("ivory", "M3.7 45.7Q6.3 42.8 9.6 45 6.5 47.6 3.7 45.7z") +
      fill("ink", disc(6.4, 45, 1.6)) +
      line("ink", 0.7, "M1.7 48q0 3 1.3 5Q1.5 54.6 0 54.6"),
  ) +
  fill("lip", "M-5 58.3Q-2 56.6 0 57.3q2-.7 5 1Q0 61.9-5 58.3z") +
  line("ink", 0.6, "M-5.2 58.3Q0 59.3 5.2 58.3");

const QUEEN =
  COLLAR +
  inked(
    "skin",
    "M-15 37q-1.7 4-1.3 7.5l-4 7.5q-.3 1.5 3 2l-1 2.6 1.5 1.4-.9 1.5 1.3 1.5c-.7 3 0 5.5 3.4 5.5q4 0 8-2C-4 68-5 71-8 74q9 10 19-1C7 67 6 60 8 52L2 38z",
  ) +
  inked("robe", "M-15.5 38-8 10Q12 13 25 31L8 55 1 46-3 40z") +
  inked("gold", "M-15.5 38l1.2-4.4L-1 36l7 9-3 4-6-9z") +
  line("gold", 5.5, "M-11.3 23Q5 26 17.3 41.7") +
  line("turquoise", 3, "M-11.3 23Q5 26 17.3 41.7", "3.2 2") +
  line("gold", 1.2, "M-8.6 13.5Q10 16.5 22.6 33.7") +
  inked("gold", "M-14.5 35c-4-2-1-5-3.5-8-1-3 3-4.5 4.5-2 1 3-1 5 .5 8z") +
  inked("skin", "M-1 47c1-4 6-3 5 1.5q-1 4-3.5 4.5") +
  inked("gold", disc(1, 57, 3.5)) +
  fill("turquoise", disc(1, 57, 1.7)) +
  fill(
    "ink",
    "M-14.3 46q3.8-4.5 8-1.3h3.8l-3.5 1.5q-4.5 2.5-8.3-.2zM-15 41.7q5-2.7 10.5.7-5.5-1.7-10.5.4z",
  ) +
  fill("ivory", "M-13 45.8q3-2.8 6-.4-3 2-6 .4z") +
  fill("ink", disc(-11, 45.3, 1.4)) +
  fill("carnelian", "M-18.2 56.5q2.5 0 5 1.7-2 1.6-4.4 1.4l.8-1.6z");

const JACKAL =
  COLLAR +
  inked("ink", "M-9 35Q-11 20-6 8q6 10 7 22zM-7 54q2 12-2 20 8 8 18 0V50z") +
  inked("robe", "M2 30C16 28 22 40 22 54l1 20.5-9-3V91H2V64z") +
  line("gold", 1.6, "M6 34C17 36 18 46 18 56l.7 16.5M6 40q5 4 5 16v30M6 50v36") +
  inked("gold", "M2 86h12v5H2z") +
  inked(
    "ink",
    "M-1 30Q1 16 9 7q4 15 0 28c-1 10 0 19-8 24-5 3-10 0-15-1l-15-3q-4-2-4-6l16-7c3-7 8-11 16-12z",
  ) +
  fill("gold", "M2.5 31Q4 21 8 14q1.5 10-2 19zM-14 42.5q4-5.5 9-3h4l-3.5 1.5q-4 4-9.5 1.5z") +
  fill("ink", disc(-9, 40.8, 1.5)) +
  line("gold", 0.8, "M-29 52.3l14 1q4 0 6-2M-13 37.5q4-3.5 10-1.3") +
  line("gold", 2.5, "M-6.5 68H1.6");

const WINGS = mirrored(
  fill(
    "gold",
    "M0-5Q20-9 38-7q-1 3-6 4.2L0-1zM0 0l31-1.7q-2 3.5-7 4.2L0 3zM0 4l23-.4q-3 3.7-9 3.7H0z",
  ),
);

const ROBE =
  inked("robe", "M-41 133V98c0-12 6-18 17-22h48c11 4 17 10 17 22v35z") +
  line("gold", 3, "M-37.7 128.5h76", "2 1.5") +
  group("translate(0 115)", WINGS + inked("gold", disc(0, 0, 11)) + fill("ivory", disc(0, 0, 9.3)));

const HALO = `<path ${paints("gold")} opacity=".4" transform="translate(0 72)" d="${rays(44, 42)}"/>`;

const ACE =
  group("translate(0 76)", `<path ${paints("gold")} opacity=".4" d="${rays(44, 38)}"/>`) +
  mirrored(
    inked("turquoise", "M10 98q16 2 22-9L14 80z") +
      inked("robe", "M16 91q19 1 22-11L16 76z") +
      inked("gold", "M18 83q22 1 24-13l-24-1z") +
      inked("robe", "M18 75q25 0 26-17-12 6-26 5z") +
      inked("turquoise", "M0 128q-13 0-15-12 11 0 15 12z"),
  ) +
  inked("robe", "M0 128q-10-10 0-21 10 11 0 21z") +
  inked("gold", disc(0, 76, 25)) +
  fill("ivory", disc(0, 76, 22));

const BACK =
  `<rect ${paints("ivory")} x="-50" width="100" height="140" rx="9"/>` +
  `<rect ${paints("lapis")} x="-47" y="3" width="94" height="134" rx="6.5"/>` +
  mirrored(
    `<path ${paints("night")} opacity=".5" d="M0 70 4 9h9zM0 70 23 9h12zM0 70 41 16v14zM0 70 41 42v9zM0 70 41 60v8zM0 70 41 76v8z"/>`,
  ) +
  fill("night", "M-41 98h82v27l-6 6h-70l-6-6z") +
  fill("turquoise", disc(0, 66, 22)) +
  line("gold", 1.2, disc(0, 66, 25)) +
  fill("gold", "M0 54 35 98h-70z") +
  fill("ochre", "M0 54 35 98H10z") +
  group(
    "translate(0 26) scale(.9)",
    WINGS + fill("gold", disc(0, 0, 8.5)) + fill("carnelian", disc(0, 0, 6.3)),
  ) +
  line(
    "turquoise",
    2,
    "M-30 105l6 4 6-4 6 4 6-4 6 4 6-4 6 4 6-4 6 4 6-4M-18 113l6 4 6-4 6 4 6-4 6 4 6-4M-6 121l6 4 6-4",
  ) +
  line("gold", 1.6, "M-35 9h70l6 6v110l-6 6h-70l-6-6V15zM-41 98h82");

/** @type {Record<string, string>} */
export const FIGURES = { K: PHARAOH, Q: QUEEN, J: JACKAL, A: ACE, robe: HALO + ROBE, back: BACK };
