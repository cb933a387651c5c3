// Runs the engine: answers the page's requests, and searches in slices between them.
import { StartError } from "./downloads.js";
import { loadPython } from "./python.js";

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

/** @param {{handle(json: string): string, work(): "busy" | "news" | "idle"}} app */
function serve(app) {
  // A timer would be throttled, and an awaited promise would let no request in.
  const slices = new MessageChannel();
  let scheduled = false;

  function schedule() {
    if (!scheduled) slices.port2.postMessage(null);
    scheduled = true;
  }

  slices.port1.onmessage = () => {
    scheduled = false;
    try {
      const state = app.work();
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
  });
}

loadPython((fraction) => postMessage({ kind: "progress", fraction }))
  .then((python) => {
    serve(python.pyimport("pyramid.app").App());
    postMessage({ kind: "ready" });
  })
  .catch(report);
