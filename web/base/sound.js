// The sounds of cards, made from filtered noise, and a chime for a win. Loaded once switched on.

/** @typedef {[start: number, length: number, fromHertz: number, toHertz: number, loudness: number]} Stroke */

/** @type {(start: number) => Stroke[]} A card is drawn across another. */
const slide = (start) => [[start, 0.13, 1800, 4200, 0.22]];

/** @type {(start: number, loudness?: number) => Stroke[]} Its edge clicks, and the table thuds. */
const snap = (start, loudness = 1) => [
  [start, 0.025, 3600, 2400, 0.5 * loudness],
  [start + 0.004, 0.06, 320, 170, 1.1 * loudness],
];

/** @type {(cards: number, gap: number) => Stroke[]} Unevenly, as a thumb lets them go. */
const riffle = (cards, gap) =>
  Array.from({ length: cards }, (_, card) => snap((card + Math.random() / 3) * gap, 0.5)).flat();

/** @type {Record<string, () => Stroke[]>} */
const STROKES = {
  pickUp: () => [[0, 0.06, 2400, 4800, 0.22]],
  putDown: () => snap(0, 0.6),
  draw: () => [...slide(0), ...snap(0.11)],
  redeal: () => [...riffle(14, 0.02), ...snap(0.34)],
  removal: () => [...slide(0), ...snap(0.12, 0.8), ...snap(0.19)],
  undo: () => [[0, 0.15, 4200, 1500, 0.22], ...snap(0.14, 0.5)],
  refused: () => [
    [0, 0.07, 220, 140, 1.6],
    [0.11, 0.07, 200, 130, 1.3],
  ],
  deal: () => riffle(14, 0.04),
  won: () => riffle(26, 0.02),
};
const CHIME = [523, 659, 784, 1047, 1319];
const QUIET_MS = 30_000;

const context = new AudioContext();
const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
noise.copyToChannel(
  Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
  0,
);

/** @type {(start: number, rise: number, end: number, gain: number) => GainNode} */
function swell(start, rise, end, gain) {
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + rise);
  volume.gain.exponentialRampToValueAtTime(0.001, end);
  volume.connect(context.destination);
  return volume;
}

/** @param {Stroke} stroke */
function rustle([after, length, frequency, toHertz, loudness]) {
  const start = context.currentTime + after;
  const paper = new AudioBufferSourceNode(context, { buffer: noise });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.9 });
  filter.frequency.setValueAtTime(frequency, start);
  filter.frequency.exponentialRampToValueAtTime(toHertz, start + length);
  // A slide swells, and a click does not.
  const rise = length > 0.1 ? length / 2 : 0.002;
  paper.connect(filter).connect(swell(start, rise, start + length, loudness));
  paper.start(start, Math.random() / 2, length); // no two are quite alike
}

/** @type {(frequency: number, place: number) => void} */
function ring(frequency, place) {
  const start = context.currentTime + 0.45 + place * 0.11;
  const bell = new OscillatorNode(context, { frequency });
  bell.connect(swell(start, 0.005, start + 1.4, 0.07));
  bell.start(start);
  bell.stop(start + 1.4);
}

let quiet = 0;

/** A running context keeps the device's audio awake, and drains its battery. */
export function rest() {
  context.suspend().catch(() => {});
}

/** @param {string} name */
export function playSound(name) {
  context.resume().catch(() => {});
  clearTimeout(quiet);
  quiet = setTimeout(rest, QUIET_MS);
  STROKES[name]?.().forEach(rustle);
  if (name === "won") CHIME.forEach(ring);
}
