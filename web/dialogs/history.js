// The browser's Back closes a dialog. While one is open, the page stands on an entry of its own in
// the history. Closing it any other way leaves that entry be, since going back takes time and
// would race with a link or the next dialog. A later Back then passes through it.

const onOwnEntry = () => history.state?.dialog === true;
let stoodOnIt = onOwnEntry();

export function holdBack() {
  stoodOnIt = true;
  if (onOwnEntry()) return;
  // A link that is still being followed moves to the new entry, or Back would follow it again.
  const { href, pathname, search } = location;
  history.replaceState(history.state, "", pathname + search);
  history.pushState({ dialog: true }, "", href);
}

/** @param {() => boolean} close closes the topmost dialog, if there is one */
export function onBack(close) {
  addEventListener("popstate", () => {
    // A fragment means that a link was followed, which this event reports too.
    const wentBack = stoodOnIt && !onOwnEntry() && !location.hash;
    stoodOnIt = onOwnEntry();
    if (wentBack && !close()) history.back();
  });
}
