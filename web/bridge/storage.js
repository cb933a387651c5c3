// Keeps the strings that Python wrote. What the browser refuses is held in memory and tried again.

const PREFIX = "pyramid:";
const REVISION = `${PREFIX}revision`;
const LAST_TABLE = `${PREFIX}table`;
const ASKED = `${PREFIX}askedToPersist`;
const UNSAVED = `${PREFIX}unsaved`;

/** @type {Map<string, [replaces: string | null, text: string | null]>} */
const unsaved = new Map();
/** @type {{revision: string | null, reply?: Reply, stub?: string}} What those writes follow from. */
let held = { revision: null };
let left = document.hidden;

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

/**
 * What this tab comes back to after a reload, such as its game or its screen.
 * @type {(name: string, keep?: string) => string | null}
 */
export function ofTab(name, keep) {
  try {
    if (keep !== undefined) sessionStorage.setItem(PREFIX + name, keep);
    return sessionStorage.getItem(PREFIX + name) || null;
  } catch {
    return null;
  }
}

/** All that is stored, and all that is not yet. Python joins the two, and writes the difference. */
export function snapshot() {
  const stored = new Map(keys().map((key) => [key, get(key)]));
  stored.delete(LAST_TABLE);
  stored.set(UNSAVED, JSON.stringify(Object.fromEntries(unsaved)));
  return Object.fromEntries([...stored].filter(([, text]) => text !== null));
}

/** For the reply to a snapshot, whose writes take the place of those that were held. */
export const dropUnsaved = () => unsaved.clear();

/** @param {Reply} reply */
export function hold(reply) {
  for (const [key, text] of Object.entries(reply.writes)) unsaved.set(key, [get(key), text]);
  held = { revision: revision(), reply };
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
  // That picture is now stale. Its settings stay, for the language and look of the next start.
  const table = { settings: held.reply?.table.settings };
  held.stub = JSON.stringify({ table, revision: revision() });
  if (!put(LAST_TABLE, held.stub)) put(LAST_TABLE, null);
  if (left) keepPicture();
  return false;
}

/** @param {boolean} out the page is hidden or closing, and may never run again */
export function leave(out) {
  left = out;
  if (!out) return;
  flush();
  keepPicture();
}

/** The table to paint at the next start, if this tab was the last to write. */
function keepPicture() {
  if (!held.reply || get(LAST_TABLE) !== held.stub) return;
  const { lastTable, writes, answer, events, notices, ...view } = held.reply;
  put(LAST_TABLE, lastTable ?? JSON.stringify(view));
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

/** Asks the browser not to clear the record when space runs short. Firefox prompts each time. */
export function askToPersist() {
  if (get(ASKED) || !put(ASKED, "1")) return;
  navigator.storage?.persist?.().catch(() => {});
}
