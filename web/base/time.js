// The time and the date, as Python is told them.

// A visible page that ran no timer for this long was on a sleeping device.
const ASLEEP = 5 * 60 * 1000;

let total = 0;
/** @type {number | null} */
let since = null;
let started = false;

/** Milliseconds for which the table has been in sight. The system's time plays no part. */
export function ticks() {
  const now = performance.now();
  if (since !== null && now - since < ASLEEP) total += now - since;
  since = started && document.visibilityState === "visible" && !document.hidden ? now : null;
  return Math.floor(total);
}

export function startStopwatch() {
  started = true;
  ticks();
}

document.addEventListener("visibilitychange", ticks);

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
