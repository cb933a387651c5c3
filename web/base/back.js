// The browser's Back closes the topmost layer over the game: a dialog, or a playback.
//
// Each layer gets an entry in the history as it opens. None is added on the way back, since Chrome
// then skips the page. A layer closed any other way leaves its entry be, since going back takes
// time and would race with a link or the next dialog. A later Back passes through it.

/** @type {Set<() => unknown>} What closes each layer, the topmost last. */
const layers = new Set();
const depth = () => Number(history.state?.depth ?? 0);
let stoodAt = depth();

/**
 * @param {() => unknown} close
 * @param {number} [spare] entries for layers that closing this one will open
 * @returns {() => void} to call once it has closed
 */
export function holdBack(close, spare = 0) {
  layers.add(close);
  for (let next = depth() + 1; next <= layers.size + spare; next++) {
    // A link that is still being followed moves to the new entry, or Back would follow it again.
    const { href, pathname, search } = location;
    history.replaceState(history.state, "", pathname + search);
    history.pushState({ depth: next }, "", href);
  }
  stoodAt = depth();
  return () => layers.delete(close);
}

export const listenForBack = () => addEventListener("popstate", onTravel);

function onTravel() {
  // A fragment means that a link was followed, which this event reports too.
  const wentBack = depth() < stoodAt && !location.hash;
  stoodAt = depth();
  if (!wentBack) return;
  const top = [...layers].at(-1);
  if (top) top();
  else history.back();
}
