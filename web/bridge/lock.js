// A tab hears of another's write a moment late, so two can both find the revision unchanged.
// Each revision has a lock, which lets only one of them write over it.

import { revision } from "./storage.js";

// Far longer than a browser takes to tell the other tabs.
const LAG = 2000;

/**
 * Calls `write` once it is this tab's turn at the revision `seen`, or another tab has replaced that.
 * @template Result
 * @param {string | null} seen
 * @param {() => Result} write it looks at the revision first
 * @returns {Promise<Result>}
 */
export function inTurn(seen, write) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const { signal } = waiting;
    function go() {
      if (signal.aborted) return;
      waiting.abort();
      resolve(write());
    }
    async function withLock() {
      go();
      if (revision() !== seen) await new Promise((heard) => setTimeout(heard, LAG));
    }
    // Plain HTTP has no locks, and where storage is blocked they are refused.
    if (!navigator.locks || revision() !== seen) return go();
    navigator.locks.request(`pyramid:revision:${seen}`, { signal }, withLock).catch(go);
    addEventListener("storage", () => revision() !== seen && go(), { signal });
    addEventListener("pagehide", go, { signal });
    setTimeout(go, 2 * LAG); // a tab may be put to sleep with the lock
  });
}
