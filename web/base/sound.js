// Quiet synthesised sounds. Loaded only once they are switched on.

/** @type {Record<string, [hertz: number[], gap: number, ring: number]>} */
const TUNES = {
  pickUp: [[587], 0, 0.07],
  putDown: [[494], 0, 0.07],
  draw: [[247], 0, 0.06],
  redeal: [[220, 247, 294, 330], 0.04, 0.06],
  removal: [[659, 880], 0.07, 0.25],
  undo: [[440, 349], 0.06, 0.1],
  refused: [[165, 147], 0.08, 0.1],
  deal: [[294, 330, 370, 440, 494], 0.06, 0.08],
  won: [[440, 466, 554, 587, 659, 880], 0.12, 0.6],
};

/** @type {AudioContext | undefined} */
let context;

/** @param {string} name */
export function playSound(name) {
  if (!(name in TUNES)) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  const [notes, gap, ring] = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * gap;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.07, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + ring);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
