// The time and the date, as Python is told them.

// A visible page that ran no timer for this long was on a sleeping device.
const ASLEEP = 5 * 60 * 1000;

let total = 0;
/** @type {number | null} */
let since = null;
let answered = false;
let covered = false;
/** @type {(() => void)[]} */
const listeners = [];

/** Whether the table is in sight: the page is not hidden, and no dialog covers it. */
export const watching = () =>
  !covered && document.visibilityState === "visible" && !document.hidden;

/** @param {() => void} listener called when that may have changed */
export function onWatching(listener) {
  listeners.push(listener);
}

function changed() {
  ticks();
  for (const listener of listeners) listener();
}

/** @param {boolean} on */
export function coverTable(on) {
  covered = on;
  changed();
}

/** Milliseconds for which the table has been in sight. The system's time plays no part. */
export function ticks() {
  const now = performance.now();
  if (since !== null && now - since < ASLEEP) total += now - since;
  since = answered && watching() ? now : null;
  return Math.floor(total);
}

/** @param {number} earlier what the stopwatch of a page that has gone had reached */
export function carryOn(earlier) {
  total = Math.max(total, earlier);
}

/** @param {boolean} on whether taps can be answered, without which the stopwatch stands */
export function answering(on) {
  answered = on;
  ticks();
}

document.addEventListener("visibilitychange", changed);

/** The local calendar date. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function untilMidnight() {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}
