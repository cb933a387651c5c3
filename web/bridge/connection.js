// The one path to Python. Requests wait in order, through start-up and crashes, and none is lost.

import { ticks, today } from "../base/time.js";
import { startEngine } from "./engine.js";
import { askTurn } from "./lock.js";
import * as opening from "./opening.js";
import { leaveIfRemoved, ofTab, otherSeats, SEAT } from "./seats.js";
import * as storage from "./storage.js";

/** @typedef {import("./engine.js").EngineFailure} EngineFailure */
/**
 * @typedef {object} Listeners
 * @property {(reply: Reply, request: Stamped) => void} onReply
 * @property {(fraction: number) => void} onLoading
 * @property {() => void} onReady
 * @property {(answering: boolean) => void} onStandIn it has begun, or has been outrun
 * @property {(failure: EngineFailure) => void} onFailure
 */

// More crashes than this within a minute will not be cured by one more restart.
const MOST_CRASHES = 2;
const RETRY = 2000;
// In place of a revision, while Python plays the early requests.
const APART = "apart";

/**
 * @typedef {object} Entry
 * @property {Stamped} request
 * @property {(reply: Reply) => void} resolve
 * @property {boolean} [early] it was made on a first visit's table, before Python was up
 * @property {true} [answered] it has had its reply from the stand-in, and Python has yet to play it
 * @property {true} [inherited]
 * @property {true} [crashed]
 */

/** @type {Entry[]} */
const queue = [];
/** @type {import("./engine.js").Engine | undefined} */
let engine;
/** @type {Listeners} */
let listeners;
/** @type {string | null | undefined} The revision of storage that Python has, if any. */
let known;
/** @type {number[]} */
let crashes = [];
/** @type {import("./prepared.js").StandIn | undefined} */
let standIn;
const painted = storage.revision();
/** @type {Message[]} The notices of replies that were not shown. */
let unsaid = [];
let started = false;
let pumping = false;
let retry = 0;

/**
 * @template {RequestType} Type
 * @param {RequestOf<Type>} request
 * @returns {Promise<ReplyTo<Type>>}
 */
export function send(request) {
  return new Promise((resolve) => {
    const midnight = new Date().setHours(0, 0, 0, 0);
    /** @type {Stamped} */
    const stamped = { ...request, ticks: ticks(), now: Date.now(), today: today(), midnight };
    const early = opening.note(stamped);
    queue.push({ request: stamped, early, resolve: /** @type {Entry["resolve"]} */ (resolve) });
    answerEarly();
    pump();
  });
}

/** @type {(request: Stamped, early: boolean) => Entry} From an earlier page, or another tab. */
const inherited = (request, early) => ({ request, early, inherited: true, resolve() {} });

/** @type {(requests: Stamped[], early: boolean) => void} For the stand-in to answer again. */
export const resume = (requests, early) =>
  queue.push(...requests.map((request) => inherited(request, early)));

/** @param {NonNullable<typeof standIn>} given it answers until Python is up, or it is outrun */
export function useStandIn(given) {
  if (started) return;
  standIn = given;
  listeners.onStandIn(true);
  answerEarly();
}

function answerEarly() {
  for (const entry of queue) {
    const { request, answered } = entry;
    if (!standIn || answered || request.opening || request.reads || request.type === "sync")
      continue;
    const reply = standIn(request);
    if (reply) {
      entry.answered = true;
      entry.resolve(reply);
      listeners.onReply(reply, request);
    } else {
      standIn = undefined;
      listeners.onStandIn(false);
    }
  }
}

/** Collects what has changed: another tab's writes, a finished search, a new date. */
export function sync() {
  // Out of sight that can wait, so such a tab writes nothing but its player's own play.
  if (document.hidden && !storage.cannotSave()) return;
  if (queue.length < 2 || queue.at(-1)?.request.type !== "sync")
    send({ type: "sync", reads: true });
}

/** The same, with all of storage: a clock's note changes no revision. */
export function reread() {
  known = undefined;
  sync();
}

/** @param {Listeners} [given] not needed for a retry */
export async function connect(given = listeners) {
  listeners = given;
  known = undefined;
  listeners.onLoading(0);
  try {
    const [onProgress, onPrepared] = [listeners.onLoading, storage.keepAnswers];
    engine = await startEngine({ onProgress, onNews: sync, onPrepared, onCrash });
  } catch (failure) {
    listeners.onFailure(/** @type {EngineFailure} */ (failure));
    return;
  }
  if (!started) putOpeningFirst();
  [standIn, started] = [undefined, true];
  await send({ type: "sync" }); // behind every tap that was made meanwhile
  listeners.onReady();
}

/**
 * Python plays the early requests apart, on an empty record. The next request merges that game with
 * whatever another tab has stored, in one write, so none of them lands twice or on another game.
 */
function putOpeningFirst() {
  /** @type {Entry[]} */
  const first = opening.take().map((request) => {
    const own = queue.find((entry) => entry.request === request);
    return own ?? { ...inherited(request, true), answered: true };
  });
  if (!queue.some(({ request }) => request.opening)) return;
  const rest = queue.filter((entry) => !first.includes(entry));
  for (const entry of rest) {
    if (entry.early) entry.request.type = "sync"; // another tab's play stands
    entry.early = false;
    entry.request.ticks = ticks();
  }
  queue.splice(0, queue.length, ...first, ...rest);
}

/** @param {EngineFailure} failure */
function onCrash(failure) {
  engine = undefined;
  // Nothing was written, so the request is tried once more. After that it is the likely cause.
  const [first] = queue;
  if (first?.crashed) Object.assign(first.request, { type: "failed" });
  else if (first) first.crashed = true;
  crashes = [...crashes, performance.now()].filter((at) => performance.now() - at < 60_000);
  if (crashes.length > MOST_CRASHES) listeners.onFailure(failure);
  else connect();
}

async function pump() {
  if (pumping) return;
  pumping = true;
  try {
    while (engine && queue.length) await exchange(engine);
  } finally {
    pumping = false;
  }
}

/** No event says that there is room again, so a refused write is tried until it goes in. */
function save() {
  clearTimeout(retry);
  const before = storage.revision();
  if (storage.flush()) retry = setTimeout(tryAgain, RETRY);
  else if (known === before) known = storage.revision();
}

async function tryAgain() {
  const refused = await askTurn(storage.revision()).take(storage.flush);
  clearTimeout(retry);
  if (refused) retry = setTimeout(tryAgain, RETRY);
  else sync();
}

/** @type {(request: Stamped, reply: Reply) => boolean} Merely opening a game is none. */
const isPlay = ({ type, reads }, { events }) =>
  !reads && type !== "sync" && type !== "link" && !events.some(({ kind }) => kind === "deal");

/** Another tab has written over the table on which these were answered, and its play stands. */
function dropOvertaken() {
  for (const entry of queue) if (entry.answered || entry.inherited) entry.request.type = "sync";
}

/** @param {import("./engine.js").Engine} python */
async function exchange(python) {
  const [{ request, resolve, early }] = queue;
  const revision = early ? APART : storage.revision();
  const stored = revision === known ? undefined : storage.snapshot(early);
  const seats = stored && [SEAT, ...otherSeats()];
  if (stored) leaveIfRemoved();
  if (stored && !early && revision !== painted) dropOvertaken();
  known = revision;
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  const entropy = request.entropy ?? (high >>> 12) * 2 ** 32 + low;
  // The lock comes while Python works, so a tap does not wait for it.
  const turn = early || request.reads ? undefined : askTurn(revision);
  const json = await python
    .request(JSON.stringify({ ...request, stored, seats, entropy, slot: ofTab("slot") }))
    .catch(() => "");
  if (!json) return turn?.pass(); // onCrash deals with it
  /** @type {Reply} */
  const reply = JSON.parse(json);
  const wrote = Object.keys(reply.writes).length > 0;
  function keep() {
    const overtaken = !early && storage.revision() !== revision;
    if (overtaken && wrote) return false;
    if (stored) storage.dropUnsaved();
    if (wrote) storage.hold(reply, isPlay(request, reply), early);
    if (!overtaken) save();
    return true;
  }
  const writing = !early && (wrote || storage.isHolding());
  if (!writing) turn?.pass();
  if (!(writing ? await (turn ?? askTurn(revision)).take(keep) : keep())) {
    request.again = true; // another tab wrote meanwhile: start over from what it wrote
    return;
  }
  // Until Python has caught up with the stand-in, its views are of a table that has moved on.
  const behind = queue.some(({ answered }) => answered);
  queue.shift();
  resolve(reply);
  const notices = [...unsaid, ...reply.notices];
  unsaid = behind ? notices : [];
  if (behind) return;
  try {
    listeners.onReply({ ...reply, notices }, request);
  } catch (fault) {
    reportError(fault); // a fault in rendering must not strand the requests behind it
  }
}
