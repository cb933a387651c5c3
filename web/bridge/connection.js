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
 * @property {(failure: EngineFailure) => void} onFailure
 */

// More crashes than this within a minute will not be cured by one more restart.
const MOST_CRASHES = 2;
const RETRY = 2000;

/** @type {{request: EngineRequest & {ticks: number}, resolve(reply: Reply): void, crashed?: true}[]} */
const queue = [];
/** @type {import("./engine.js").Engine | undefined} */
let engine;
/** @type {Listeners} */
let listeners;
/** @type {string | null | undefined} The revision of storage that Python has, if any. */
let known;
/** @type {number[]} */
let crashes = [];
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
    pump();
  });
}

/** Collects what has changed: another tab's writes, a finished search, a new date. */
export function sync() {
  if (queue.length < 2 || queue.at(-1)?.request.type !== "sync") send({ type: "sync" });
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
  queue.shift();
  resolve(reply);
  try {
    listeners.onReply(reply, request);
  } catch (fault) {
    reportError(fault); // a fault in rendering must not strand the requests behind it
  }
}
