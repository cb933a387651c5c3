// Keeps the strings that Python wrote. What the browser refuses is held in memory and tried again.

const PREFIX = "pyramid:";
const REVISION = `${PREFIX}revision`;
const SLOT = `${PREFIX}slot`;
const LAST_TABLE = `${PREFIX}table`;

/** @type {Map<string, {text: string | null, replaces: string | null}>} */
const unsaved = new Map();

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

/** Everything that Python should know of. */
export function snapshot() {
  const stored = new Map(keys().map((key) => [key, get(key)]));
  for (const [key, { text, replaces }] of unsaved) {
    // What another tab has saved since must not be erased by what this one could not save.
    if (get(key) === replaces) stored.set(key, text);
    else unsaved.delete(key);
  }
  stored.delete(LAST_TABLE);
  return Object.fromEntries([...stored].filter(([, text]) => text !== null));
}

/**
 * Writes all or nothing, so that a game and its result never part.
 * @param {Record<string, string | null>} writes
 * @param {string} table to paint at the next start
 */
export function write(writes, table) {
  for (const [key, text] of Object.entries({ ...writes, [REVISION]: newRevision() })) {
    unsaved.set(key, { text, replaces: get(key) });
  }
  const entries = [...unsaved];
  const failed = entries.findIndex(([key, { text }]) => !put(key, text));
  if (failed >= 0) {
    for (const [key, { replaces }] of entries.slice(0, failed).reverse()) put(key, replaces);
    return;
  }
  unsaved.clear();
  if (!put(LAST_TABLE, table)) put(LAST_TABLE, null); // better none than a stale one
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
