// Keeps the strings that Python wrote. What the browser refuses is held in memory and tried again.

import { isRemoved, keysOf, FIRST as PREFIX, placed, read, store } from "./seats.js";

const REVISION = `${PREFIX}revision`;
const LAST_TABLE = `${PREFIX}table`;
const ASKED = `${PREFIX}askedToPersist`;
const UNSAVED = `${PREFIX}unsaved`;
const OPENING = `${PREFIX}opening`;
const CELEBRATED = `${PREFIX}celebrated`;
const CLOCK = `${PREFIX}clock:`;
export const RELEASE = import.meta.url; // a script's address holds its release's hash

/** @type {Map<string, [replaces: string | null, text: string | null]>} */
const unsaved = new Map();
/**
 * What those writes follow from, and the picture of the table that this tab then left.
 * @type {{revision?: string | null, reply?: Reply, picture?: string, answers?: string}}
 */
let held = {};
let refused = false;
/** Whether they hold play that is in no saved copy. */
let precious = false;
let left = document.hidden;
/** @type {string | null} The text of the opening that Python has been given. */
let spent = null;
let lastNote = "";

/** @param {string} key */
const get = (key) => read(placed(key));

/** @type {(key: string, text: string | null) => boolean} */
const put = (key, text) => isRemoved() || store(placed(key), text);

/** Changes with every write, by any tab. */
export const revision = () => get(REVISION);
export const lastTable = () => get(LAST_TABLE);
export const isFirstVisit = () => get(`${PREFIX}shown`) === null;
export const isHolding = () => unsaved.size > 0;
export const cannotSave = () => refused && isHolding();
export const wouldLosePlay = () => precious && cannotSave();

export function noteCopied() {
  precious = false;
}

export const opening = () => get(OPENING);
/** @param {string} text */
export const keepOpening = (text) => put(OPENING, text);

/** It goes with the write that saves its game. */
export function spendOpening() {
  spent = opening();
}

/** How many wins have been shown, so that the celebrations take turns. */
let shownWins = Math.floor(Number(get(CELEBRATED))) || 0;
export const celebrations = () => shownWins;

/** @param {number} count */
export function noteCelebration(count) {
  shownWins = count;
  put(CELEBRATED, String(count));
}

/** @param {string} mode */
export const clockNote = (mode) => get(CLOCK + mode);

/** @type {(mode: string, note: string) => void} It cannot wait its turn, so the revision stays. */
export function leaveClockNote(mode, note) {
  // A tab that is closed long after it was hidden must not replace a later note with its old one.
  if (note !== lastNote && put(CLOCK + mode, note)) lastNote = note;
}

const newRevision = () => String(Math.random()).padEnd(24, "0");

/**
 * All that is stored, and all that is not yet. Python joins the two, and writes the difference.
 * @param {boolean} [apart] as if nothing were stored
 */
export function snapshot(apart) {
  const stored = new Map(apart ? [] : keysOf().map((key) => [key, get(key)]));
  const writes = Object.fromEntries(unsaved);
  if (spent !== null && stored.get(OPENING) === spent) writes[OPENING] = [spent, null];
  stored.delete(LAST_TABLE);
  stored.set(UNSAVED, JSON.stringify(writes));
  return Object.fromEntries([...stored].filter(([, text]) => text !== null));
}

/** For the reply to a snapshot, whose writes take the place of those that were held. */
export const dropUnsaved = () => unsaved.clear();

/**
 * @param {Reply} reply
 * @param {boolean} isPlay
 * @param {boolean} [apart] it follows from such a snapshot, so only a whole one can get it written
 */
export function hold(reply, isPlay, apart) {
  for (const [key, text] of Object.entries(reply.writes)) {
    unsaved.set(key, [apart ? null : get(key), text]);
  }
  held = apart ? {} : { revision: revision(), reply };
  precious ||= isPlay;
}

/**
 * Writes what is held, unless another tab has written since.
 * @returns {boolean} whether the browser still refuses it
 */
export function flush() {
  if (!unsaved.size || revision() !== held.revision) return false;
  // The picture of the table gives way to the record.
  refused = !writeAll() && !(put(LAST_TABLE, null) && writeAll());
  if (refused) {
    addEventListener("beforeunload", warnOfLoss); // not sooner: it keeps a page out of Back's cache
    return true;
  }
  unsaved.clear();
  precious = false;
  // That picture is now stale. Its settings stay, for the language and look of the next start.
  const table = { settings: held.reply?.table.settings };
  held.picture = JSON.stringify({ table, revision: revision() });
  if (!put(LAST_TABLE, held.picture)) put(LAST_TABLE, null);
  if (left) keepPicture();
  return false;
}

/** @param {BeforeUnloadEvent} event */
function warnOfLoss(event) {
  flush();
  if (!wouldLosePlay()) return;
  event.preventDefault();
  event.returnValue = true; // for Chrome before 119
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
  if (!held.reply) return;
  const { lastTable, writes, answer, events, notices, ...view } = held.reply;
  const prepared = held.answers && { by: RELEASE, answers: JSON.parse(held.answers) };
  const picture = JSON.stringify({ ...(lastTable ? JSON.parse(lastTable) : view), prepared });
  if (replacePicture(held.picture, picture)) held.picture = picture;
}

/** @type {(old: string | null | undefined, picture: string) => boolean} */
export const replacePicture = (old, picture) => lastTable() === old && put(LAST_TABLE, picture);

/** @param {string} answers to the next move on the table that was last written */
export function keepAnswers(answers) {
  held.answers = answers;
  if (left) keepPicture();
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

/** @param {() => void} listener called when another tab has written, for any player */
export function onChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith(":revision") || key?.startsWith(placed(CLOCK))) listener();
  });
}

/** Asks the browser not to clear the record when space runs short. Firefox prompts each time. */
export function askToPersist() {
  if (get(ASKED) || !put(ASKED, "1")) return;
  navigator.storage?.persist?.().catch(() => {});
}
