// The players on this device. Each has a seat: the start of all their keys in storage.
// A page keeps one seat for its whole life, so no write can land in another player's record.

export const FIRST = "pyramid:";
// No release takes a key that starts so for a part of the first player's record.
const OTHER = `${FIRST}@`;
const LATEST = `${OTHER}:seat`;
// In place of a seat's revision. It stays, so that a tab that was asleep cannot fill the seat again.
const REMOVED = "removed";

/** @param {string} key */
export function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string | null) => boolean} */
export function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * What this tab comes back to after a reload, such as its game or its screen.
 * @type {(name: string, keep?: string) => string | null}
 */
export function ofTab(name, keep) {
  try {
    if (keep !== undefined) sessionStorage.setItem(FIRST + name, keep);
    return sessionStorage.getItem(FIRST + name) || null;
  } catch {
    return null;
  }
}

// guard.js and reader.js find it in the same way.
export const SEAT = ofTab("seat") ?? read(LATEST) ?? FIRST;
ofTab("seat", SEAT);

/** @param {string} key */
const seatOf = (key) => /^pyramid:(@[^:]*:)?/.exec(key)?.[0];

function allKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key !== LATEST);
  } catch {
    return [];
  }
}

/** @type {(seat?: string) => string[]} As Python knows them: as if they were the first player's. */
export const keysOf = (seat = SEAT) =>
  allKeys()
    .filter((key) => seatOf(key) === seat)
    .map((key) => FIRST + key.slice(seat.length));

/** @type {(key: string, seat?: string) => string} Where such a key is stored. */
export const placed = (key, seat = SEAT) => seat + key.slice(FIRST.length);

export const isRemoved = (seat = SEAT) => read(`${seat}revision`) === REMOVED;

export const otherSeats = () =>
  [...new Set(allKeys().map(seatOf))]
    .flatMap((seat) => (seat && seat !== SEAT && !isRemoved(seat) ? [seat] : []))
    .sort();

/** Their records, for a screen that shows them. */
export function otherRecords() {
  /** @param {string} seat */
  const entries = (seat) => keysOf(seat).map((key) => [key, read(placed(key, seat)) ?? ""]);
  return Object.fromEntries(otherSeats().map((seat) => [seat, Object.fromEntries(entries(seat))]));
}

/** It holds the lowest number that no player has, and is never one that was used before. */
export function newSeat() {
  const seats = [...otherSeats(), ...(isRemoved() ? [] : [SEAT])];
  const taken = seats.map((seat) => Number(/\d+/.exec(seat) ?? 1));
  let number = 1;
  while (taken.includes(number)) number++;
  return `${OTHER}${number}.${crypto.getRandomValues(new Uint32Array(1))}:`;
}

let leaving = false;

/**
 * Loads the page again as another player.
 * @param {string} seat
 * @param {string} [screen] to open there
 * @param {object} [details] for that screen
 * @returns {boolean} false if the tab cannot remember that much
 */
export function takeSeat(seat, screen = "", details = {}) {
  const text = JSON.stringify(details);
  if (leaving || ofTab("details", text) !== text) return leaving;
  leaving = true;
  for (const [name, keep] of Object.entries({ seat, screen, slot: "" })) ofTab(name, keep);
  store(LATEST, seat);
  location.reload();
  return true;
}

/** Once this tab's player has been removed, here or in another tab, it goes on as the latest. */
export function leaveIfRemoved() {
  if (!isRemoved()) return;
  const [latest, others] = [read(LATEST) ?? FIRST, otherSeats()];
  const next = isRemoved(latest) ? (others[0] ?? newSeat()) : latest;
  takeSeat(next, others.length ? "players" : "");
}

export function removePlayer() {
  const keys = keysOf().map((key) => placed(key));
  for (const key of keys) if (key !== `${SEAT}revision`) store(key, null);
  const isDone = store(`${SEAT}revision`, REMOVED);
  leaveIfRemoved();
  return isDone;
}
