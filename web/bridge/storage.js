// Keeps the strings that Python wrote. What the browser refuses is held in memory and tried again.

const PREFIX = "pyramid:";
const REVISION = `${PREFIX}revision`;
const SLOT = `${PREFIX}slot`;
const LAST_TABLE = `${PREFIX}table`;
const UNSAVED = `${PREFIX}unsaved`;

/** @type {Map<string, [replaces: string | null, text: string | null]>} */
const unsaved = new Map();
/** The revision that those writes follow from, and the table that goes with them. */
let held = { revision: /** @type {string | null} */ (null), table: "" };

/** @param {string} key */
function get(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string | null) => boolean} */
function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function keys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

/** Changes with every write, by any tab. */
export const revision = () => get(REVISION);
export const lastTable = () => get(LAST_TABLE);
export const isFirstVisit = () => get(`${PREFIX}shown`) === null;
export const cannotSave = () => unsaved.size > 0;

/** @param {string} mode */
export const clockNote = (mode) => get(`${PREFIX}clock:${mode}`);

/** @type {(mode: string, note: string) => void} Other tabs on the same game take it up too. */
export function leaveClockNote(mode, note) {
  flush(); // the page may be closing
  if (put(`${PREFIX}clock:${mode}`, note)) put(REVISION, newRevision());
}

const newRevision = () => String(Math.random()).padEnd(24, "0");

/** The game that this tab shows, which it comes back to after a reload or a crash. */
export const tab = {
  get slot() {
    try {
      return sessionStorage.getItem(SLOT);
    } catch {
      return null;
    }
  },
  set slot(name) {
    try {
      sessionStorage.setItem(SLOT, name ?? "");
    } catch {
      // It then comes back to the game that any tab showed last.
    }
  },
};

/** All that is stored, and all that is not yet. Python joins the two, and writes the difference. */
export function snapshot() {
  const stored = new Map(keys().map((key) => [key, get(key)]));
  stored.delete(LAST_TABLE);
  stored.set(UNSAVED, JSON.stringify(Object.fromEntries(unsaved)));
  return Object.fromEntries([...stored].filter(([, text]) => text !== null));
}

/** For the reply to a snapshot, whose writes take the place of those that were held. */
export const dropUnsaved = () => unsaved.clear();

/**
 * @param {Record<string, string | null>} writes
 * @param {string} table to paint at the next start
 */
export function hold(writes, table) {
  for (const [key, text] of Object.entries(writes)) unsaved.set(key, [get(key), text]);
  held = { revision: revision(), table };
}

/**
 * Writes what is held, unless another tab has written since.
 * @returns {boolean} whether the browser still refuses it
 */
export function flush() {
  if (!unsaved.size || revision() !== held.revision) return false;
  // The picture of the table gives way to the record.
  if (!writeAll() && !(put(LAST_TABLE, null) && writeAll())) return true;
  unsaved.clear();
  if (!put(LAST_TABLE, held.table)) put(LAST_TABLE, null); // better none than a stale one
  return false;
}

/** All or nothing, so that a game and its result never part. What frees room goes first. */
function writeAll() {
  /** @param {[string, (string | null)[]]} entry */
  const growth = ([, [replaces, text]]) => (text?.length ?? 0) - (replaces?.length ?? 0);
  const entries = [...unsaved].sort((first, second) => growth(first) - growth(second));
  entries.push([REVISION, [revision(), newRevision()]]);
  const failed = entries.findIndex(([key, [, text]]) => !put(key, text));
  if (failed < 0) return true;
  for (const [key, [replaces]] of entries.slice(0, failed).reverse()) put(key, replaces);
  return false;
}

/** @param {() => void} listener called when another tab has written */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === REVISION) listener();
  });
}

/** Asks the browser not to clear the record when space runs short. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}
