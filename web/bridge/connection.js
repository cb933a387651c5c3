// The one path to Python. Requests wait in order, through start-up and crashes, and none is lost.

import { ticks, today } from "../base/time.js";
import { startEngine } from "./engine.js";
import * as storage from "./storage.js";

/** @typedef {import("./engine.js").EngineFailure} EngineFailure */
/**
 * @typedef {object} Listeners
 * @property {(reply: Reply, request: EngineRequest & {ticks: number}) => void} onReply
 * @property {(fraction: number) => void} onLoading
 * @property {() => void} onReady
 * @property {(answering: boolean) => void} onStandIn it has begun, or has been outrun
 * @property {(failure: EngineFailure) => void} onFailure
 */

// More crashes than this within a minute will not be cured by one more restart.
const MOST_CRASHES = 2;
const RETRY = 2000;

/**
 * One that is `answered` has had its reply from the stand-in, and Python has yet to play it.
 * @type {{request: EngineRequest & {ticks: number}, resolve(reply: Reply): void, crashed?: true, answered?: true}[]}
 */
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
let started = false;
let pumping = false;
let retry = 0;

/**
 * @template Answer
 * @param {EngineRequest} request
 * @returns {Promise<Reply<Answer>>}
 */
export function send(request) {
  return new Promise((resolve) => {
    const stamped = { ...request, ticks: ticks(), now: Date.now(), today: today() };
    queue.push({ request: stamped, resolve: /** @type {(reply: Reply) => void} */ (resolve) });
    answerEarly();
    pump();
  });
}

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
    if (!standIn || answered || request.opening || request.reads) continue;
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

/** What Python has yet to hear, and a reload would lose. */
export const unsent = () =>
  queue.map(({ request }) => request).filter(({ opening, reads }) => !opening && !reads);

/** Collects what has changed: another tab's writes, a finished search, a new date. */
export function sync() {
  if (queue.length < 2 || queue.at(-1)?.request.type !== "sync")
    send({ type: "sync", reads: true });
}

/** @param {Listeners} [given] not needed for a retry */
export async function connect(given = listeners) {
  listeners = given;
  known = undefined;
  listeners.onLoading(0);
  try {
    engine = await startEngine({ onProgress: listeners.onLoading, onNews: sync, onCrash });
  } catch (failure) {
    listeners.onFailure(/** @type {EngineFailure} */ (failure));
    return;
  }
  [standIn, started] = [undefined, true];
  await send({ type: "sync" }); // behind every tap that was made meanwhile
  listeners.onReady();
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
  if (!storage.cannotSave()) return;
  if (storage.flush()) retry = setTimeout(tryAgain, RETRY);
  else if (!storage.cannotSave()) known = storage.revision();
}

function tryAgain() {
  if (storage.flush()) retry = setTimeout(tryAgain, RETRY);
  else sync();
}

/** @type {(opening: GameView, reply: Reply) => void} Another tab may have begun a game first. */
function dropIfElsewhere({ number }, { table: { game } }) {
  if (game.number === number && !game.started) return;
  for (const { request, answered } of queue) if (answered) request.type = "sync";
}

/** @param {import("./engine.js").Engine} python */
async function exchange(python) {
  const [{ request, resolve }] = queue;
  const revision = storage.revision();
  const stored = revision === known ? undefined : storage.snapshot();
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  const entropy = (high >>> 12) * 2 ** 32 + low;
  const json = await python
    .request(JSON.stringify({ ...request, stored, entropy, slot: storage.ofTab("slot") }))
    .catch(() => "");
  if (!json) return; // onCrash deals with it
  /** @type {Reply} */
  const reply = JSON.parse(json);
  known = revision;
  const overtaken = storage.revision() !== revision;
  const wrote = Object.keys(reply.writes).length > 0;
  if (overtaken && wrote) {
    request.again = true; // another tab wrote meanwhile: start over from what it wrote
    return;
  }
  if (stored) storage.dropUnsaved();
  if (wrote) storage.hold(reply);
  if (!overtaken) save();
  // Until Python has caught up with the stand-in, its views are of a table that has moved on.
  const behind = queue.some(({ answered }) => answered);
  queue.shift();
  resolve(reply);
  if (request.opening) dropIfElsewhere(/** @type {GameView} */ (request.opening), reply);
  if (behind) return;
  try {
    listeners.onReply(reply, request);
  } catch (fault) {
    reportError(fault); // a fault in rendering must not strand the requests behind it
  }
}
