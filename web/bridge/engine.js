// The page's end of the worker that runs Python.
import { loadText } from "../base/text.js";
import { isStored } from "./offline.js";

/** @typedef {"oldBrowser" | "download" | "hung" | "crashed"} Reason */
/** @typedef {{request(json: string): Promise<string>, stop(): void}} Engine */
/**
 * @typedef {{kind: "progress", fraction: number} | {kind: "ready"} | {kind: "news"}
 *   | {kind: "reply" | "prepared", json: string}
 *   | {kind: "failed", reason: Reason, detail: string}} WorkerMessage
 */

// Seconds of silence from the worker after which it counts as lost.
const PATIENCE = { starting: 30, answering: 60 };

let failedBefore = false;

export class EngineFailure extends Error {
  /**
   * @param {Reason} reason
   * @param {string} detail technical text, for a bug report
   */
  constructor(reason, detail) {
    super(`${reason}: ${detail}`);
    this.reason = reason;
    this.detail = detail;
  }
}

/** The one that guard.js started, with what it has said since, or else a new one. */
function takeWorker() {
  const started = window.HEAD_START;
  window.HEAD_START = undefined;
  if (started) return started;
  const name = failedBefore ? "afresh" : isStored() ? "stored" : "engine";
  const worker = new Worker(new URL("bridge/worker/main.js", import.meta.url), {
    type: "module",
    name,
  });
  return { worker, missed: [] };
}

/**
 * Starts Python in a new worker, or rejects with an EngineFailure. Replies come in the order of
 * their requests. After a crash every request rejects, and a new engine has to be started.
 * @param {object} listeners
 * @param {(fraction: number) => void} [listeners.onProgress]
 * @param {() => void} [listeners.onNews] a background search has something to show
 * @param {(json: string) => void} [listeners.onPrepared] with the answers for the next visit
 * @param {(failure: EngineFailure) => void} [listeners.onCrash] an engine that was ready is lost
 * @returns {Promise<Engine>}
 */
export function startEngine({ onProgress, onNews, onPrepared, onCrash }) {
  return new Promise((resolve, reject) => {
    const lacking = document.documentElement.dataset.lacks; // set by guard.js
    if (lacking) throw new EngineFailure("oldBrowser", `This browser lacks ${lacking}.`);

    const { worker, missed } = takeWorker();
    /** @type {{resolve(json: string): void, reject(failure: EngineFailure): void}[]} */
    const waiting = [];
    /** @type {EngineFailure | undefined} */
    let ended;
    let ready = false;
    let silence = 0;

    // Ticks are counted, not the clock read, so that a sleeping device is not taken for a hang.
    const watchdog = setInterval(() => {
      silence = ready && waiting.length === 0 ? 0 : silence + 1;
      if (silence >= (ready ? PATIENCE.answering : PATIENCE.starting)) {
        fail("hung", `Python gave no sign of life for ${silence} seconds.`);
      }
    }, 1000);

    /** @param {EngineFailure} failure */
    function end(failure) {
      ended ??= failure;
      clearInterval(watchdog);
      worker.terminate();
      for (const request of waiting.splice(0)) request.reject(failure);
    }

    /**
     * @param {Reason} reason
     * @param {string} detail
     */
    function fail(reason, detail) {
      if (ended) return;
      const failure = new EngineFailure(reason, detail);
      failedBefore = true;
      end(failure);
      if (ready) onCrash?.(failure);
      else reject(failure);
    }

    /** @type {Engine} */
    const engine = {
      request: (json) =>
        new Promise((resolve, reject) => {
          if (ended) throw ended;
          waiting.push({ resolve, reject });
          worker.postMessage(json);
        }),
      stop: () => end(new EngineFailure("crashed", "The engine was stopped.")),
    };

    worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
      if (ended) return;
      silence = 0;
      if (data.kind === "reply") waiting.shift()?.resolve(data.json);
      else if (data.kind === "news") onNews?.();
      else if (data.kind === "prepared") onPrepared?.(data.json);
      else if (data.kind === "progress") onProgress?.(data.fraction);
      else if (data.kind === "failed") fail(data.reason, data.detail);
      else text.then(onStarted);
    };

    // A reply may use any of the catalogue, so the engine is not ready without it.
    const text = loadText().catch((fault) => fail("download", String(fault)));

    function onStarted() {
      ready = true;
      resolve(engine); // which does nothing after a failure
    }

    // A script that could not be fetched gives a bare event, with no message.
    worker.onerror = (event) => {
      event.preventDefault();
      if (event.message) fail("crashed", event.message);
      else fail("download", "The worker's script could not be loaded.");
    };

    for (const event of missed) worker.dispatchEvent(event);
  });
}
