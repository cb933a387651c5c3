// The figures that a won game's cards make. They take turns.

import { celebrations, noteCelebration } from "../bridge/storage.js";
import { TALL } from "./boxes.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {[x: number, y: number, turn: number, scale: number]} Pose from the middle of the sky */
/** @typedef {{across: number, down: number, card: number, half: number}} Stage each but `card` is half a length */
/**
 * @typedef {object} Figure
 * @property {(stage: Stage) => [x: number, y: number, size: number]} disc
 * @property {(index: number, count: number, stage: Stage) => Pose[]} flight it ends where the card rests
 */

const { PI, ceil, cos, floor, max, min, sin, sqrt } = Math;
const STEPS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** @type {(turn: number, reach: number, scale?: number, y?: number) => Pose} */
const ray = (turn, reach, scale = 1, y = 0) => [
  reach * sin(2 * PI * turn),
  y - reach * cos(2 * PI * turn),
  turn,
  scale,
];

/** @param {Stage} stage */
const radius = ({ across, down, half }) => min(across, down) * 0.98 - half;

/** @type {Record<string, Figure>} */
const FIGURES = {
  sun: {
    disc: (stage) => [0, 0, max(2 * (radius(stage) - stage.half) - 12, 96)],
    flight: (index, count, stage) =>
      STEPS.map((done) =>
        ray(index / count - 0.6 * (1 - done), radius(stage) * min(done * 1.8, 1)),
      ),
  },
  // Cards rain down and stack up.
  pyramid: {
    disc: ({ across, down }) => [min(across, down) * 0.62, -down * 0.6, min(across, down) * 0.55],
    flight(index, count, { across, down, card, half }) {
      /** @param {number} place */
      const rowOf = (place) => floor((sqrt(8 * place + 1) - 1) / 2);
      const [row, rows] = [rowOf(index), rowOf(count - 1) + 1];
      const scale = min((1.9 * across) / (rows * card), (1.9 * down) / ((rows + 1) * half));
      const first = (row * (row + 1)) / 2;
      const x = (index - first - (min(row + 1, count - first) - 1) / 2) * card * scale;
      const y = (row - (rows - 1) / 2) * half * scale;
      return [-2 * down, y, y - half * 0.7, y].map((at, step) => [
        x,
        at,
        step ? 0 : sin(index),
        scale,
      ]);
    },
  },
  // A lotus opens, in two rings of petals.
  lotus: {
    disc: ({ down }) => [0, down * 0.5, down * 0.5],
    flight(index, count, { across, down, half }) {
      const outer = ceil(count * 0.62);
      const share =
        index < outer ? index / (outer - 1) : (index - outer) / max(count - outer - 1, 1);
      const reach = (min(across, 1.5 * down) - half * 0.8) * (index < outer ? 1 : 0.6);
      return [0, 0, 0.6, 1.12, 1].map((open, step) =>
        ray((share - 0.5) * 0.5 * open, step ? reach : 0, 0.8, down * 0.5),
      );
    },
  },
  whirlwind: {
    disc: (stage) => [0, 0, radius(stage) * 0.5],
    flight: (index, count, stage) =>
      STEPS.map((done) => {
        const inward = index / count - 0.3 * (1 - done);
        return ray(
          2.1 * inward,
          (radius(stage) + stage.half * 0.2) * (1 - 0.68 * inward),
          0.8 - 0.45 * inward,
        );
      }),
  },
  // Three waves flow in from the side.
  river: {
    disc: ({ down }) => [0, -down * 0.62, down * 0.6],
    flight(index, count, { across, down, half }) {
      const length = ceil(count / 3);
      const [row, along] = [floor(index / length), (index % length) / max(length - 1, 1)];
      return STEPS.map((done) => {
        const at = 2 * along - 1 - 1.6 * (1 - done);
        const wave = 5 * at + 2 * row;
        const y = down * (0.42 * row - 0.25 + 0.11 * sin(wave));
        return [at * (min(across, 1.7 * down) - half * 0.7), y, cos(wave) / 14, 0.7];
      });
    },
  },
  // The winged sun, which beats twice.
  wings: {
    disc: ({ down }) => [0, -down * 0.1, down * 0.62],
    flight(index, count, { across, down, half }) {
      const [side, feathers] = [index % 2 ? 1 : -1, ceil(count / 4)];
      const [tier, out] = [
        floor(index / 2 / feathers),
        1 - (floor(index / 2) % feathers) / feathers,
      ];
      const span = min(across, 1.8 * down) - half * 0.7 - down * 0.36;
      return [-0.4, 0.7, -0.3, 0.8, 0, 0.5].map((lift, step) => [
        step && side * (down * 0.36 + span * out * (1 - tier / 5)),
        down * (0.12 - 0.3 * tier - lift * out * out),
        side * out * (0.06 - lift * 0.3),
        0.7,
      ]);
    },
  },
};

export const nextCelebration = () => noteCelebration(celebrations() + 1);

/** @typedef {{name: string, disc: Box, flight: (index: number, count: number) => string[]}} Celebration */

/** @type {(sky: Box, card: number, name?: string) => Celebration} By default, that of the latest win. */
export function celebrationIn(sky, card, name = undefined) {
  const names = Object.keys(FIGURES);
  name ??= names[max(celebrations() - 1, 0) % names.length];
  const stage = { across: sky.width / 2, down: sky.height / 2, card, half: (card * TALL) / 2 };
  const [left, top] = [sky.x + stage.across, sky.y + stage.down];
  const { disc, flight } = FIGURES[name];
  const [x, y, size] = disc(stage);
  /** @param {Pose} pose */
  const transform = ([x, y, turn, scale]) =>
    `translate(${left + x}px, ${top + y}px) rotate(${turn}turn) scale(${scale}) translate(-50%, -50%)`;
  return {
    name,
    disc: { x: left + x - size / 2, y: top + y - size / 2, width: size, height: size },
    flight: (index, count) => flight(index, count, stage).map(transform),
  };
}
