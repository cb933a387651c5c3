// A tab hears of another's write a moment late, so two can both find the revision unchanged.
// Each revision has a lock, which lets only one of them write over it.

import { revision } from "./storage.js";

// Far longer than a browser takes to tell the other tabs.
const LAG = 2000;

/** @param {string | null} seen the revision to write over */
export function askTurn(seen) {
  let pass = () => {};
  const passed = new Promise((resolve) => {
    pass = () => resolve(null);
  });
  const granted = new Promise((grant) => {
    function hold() {
      grant(null);
      return passed;
    }
    // Plain HTTP has no locks, and where storage is blocked they are refused.
    if (navigator.locks) navigator.locks.request(`pyramid:revision:${seen}`, hold).catch(grant);
    else hold();
  });

  /**
   * Calls `write`, which looks at the revision first, once the lock is ours or no longer matters.
   * @type {(write: () => boolean) => Promise<boolean>}
   */
  const take = (write) =>
    new Promise((resolve) => {
      const waiting = new AbortController();
      const { signal } = waiting;
      function go() {
        if (signal.aborted) return;
        waiting.abort();
        resolve(write());
        if (revision() === seen) pass();
        else setTimeout(pass, LAG);
      }
      if (revision() !== seen) return go();
      granted.then(go);
      addEventListener("storage", () => revision() !== seen && go(), { signal });
      addEventListener("pagehide", go, { signal });
      setTimeout(go, 2 * LAG); // a tab may be put to sleep with the lock
    });

  return { take, pass };
}
