// Runs before each page of a test, so that its deals and its date are the same on every run.
// conftest.py calls it with the profile's seed and the clock's offset, and numbers the tabs.

/** @type {(seed: number, offset: number) => void} */
globalThis.makeRepeatable = (seed, offset) => {
  let load;

  /** The nth word of one of this load's streams. A tab's name outlives a reload, so it counts. */
  function word(stream, nth) {
    if (load === undefined) {
      load = Number(window.name) + 1;
      window.name = String(load);
    }
    let mixed = seed;
    for (const part of [globalThis.tabNumber ?? 0, load, stream, nth]) {
      mixed = Math.imul(mixed ^ part, 0x9e3779b1);
      mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
      mixed ^= mixed >>> 13;
    }
    return mixed >>> 0;
  }

  let fractions = 0;
  Math.random = () => word(1, fractions++) / 2 ** 32;

  let drawn = 0;
  let spent = 0;
  crypto.getRandomValues = (array) => {
    for (const index of array.keys()) array[index] = word(2, drawn++);
    return array;
  };
  // How many syncs a search causes depends on timing, so all but the first give their words back.
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (spent && String(message).startsWith('{"type":"sync"')) drawn = spent;
    spent = drawn;
    post.call(this, message, ...rest);
  };

  const RealDate = Date;
  const now = () => RealDate.now() + offset;
  const ShiftedDate = new Proxy(RealDate, {
    construct: (_, given, kind) =>
      Reflect.construct(RealDate, given.length ? given : [now()], kind),
    get: (_, name) => (name === "now" ? now : RealDate[name]),
  });
  // This comes after Playwright has put in a test's own clock, and before the page's scripts.
  new MutationObserver((_, observer) => {
    observer.disconnect();
    if (Date === RealDate) globalThis.Date = ShiftedDate;
  }).observe(document, { childList: true });
};
