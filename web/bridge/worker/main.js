// Runs the engine: answers the page's requests, and searches in slices between them.
import { AFRESH, StartError } from "./downloads.js";
import { fetchPython } from "./python.js";
import { forgetSnapshot, restore, storedSnapshot } from "./snapshot.js";

// After so many milliseconds with no request, the player may be about to leave.
const REST = 1000;

/** @param {unknown} error */
function report(error) {
  const reason = error instanceof StartError ? error.reason : "crashed";
  postMessage({ kind: "failed", reason, detail: String(error) });
  close();
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});

/** @param {{handle(json: string): string, work(): "busy" | "news" | "idle", prepare(): string}} app */
function serve(app) {
  // A timer would be throttled, and an awaited promise would let no request in.
  const slices = new MessageChannel();
  let scheduled = false;
  let rested = false;
  let rest = 0;

  function schedule() {
    if (!scheduled) slices.port2.postMessage(null);
    scheduled = true;
  }

  slices.port1.onmessage = () => {
    scheduled = false;
    try {
      const ahead = rested ? app.prepare() : "idle";
      const state = ahead === "idle" ? app.work() : "busy";
      if (ahead[0] === "[") postMessage({ kind: "prepared", json: ahead });
      if (state === "news") postMessage({ kind: "news" });
      if (state !== "idle") schedule();
    } catch (error) {
      report(error);
    }
  };

  addEventListener("message", ({ data }) => {
    try {
      postMessage({ kind: "reply", json: app.handle(data) });
      schedule();
    } catch (error) {
      report(error);
    }
    rested = false;
    clearTimeout(rest);
    rest = setTimeout(() => {
      rested = true;
      schedule();
    }, REST);
  });
}

async function start() {
  const [launchers, memory] = await Promise.all([
    fetchPython((fraction) => postMessage({ kind: "progress", fraction })),
    AFRESH ? forgetSnapshot() : storedSnapshot(),
  ]);
  const restored = memory && (await restore(launchers, memory).then(newApp).catch(forgetSnapshot));
  serve(restored ?? newApp(await launchers.launchAndInstall()));
  postMessage({ kind: "ready" });
}

/** @param {import("./python.js").Python} python */
function newApp(python) {
  return python.pyimport("pyramid.app").App();
}

start().catch(report);
