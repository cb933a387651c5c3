// Things that a player has to be told: in sight for all, and spoken for screen readers.

import { button, byId, el } from "./dom.js";
import { t } from "./text.js";

/** @type {(text: string, link?: HTMLElement) => void} */
export function notify(text, link) {
  const notices = byId("notices");
  if ([...notices.children].some((notice) => notice.textContent?.startsWith(text))) return;
  function dismiss() {
    notice.remove();
    byId("mode").focus({ preventScroll: true }); // the control before it
  }
  const close = button(t("action.dismiss"), "close", dismiss, { class: "plain" });
  const notice = el("div", "notice", el("p", "", text, link && " ", link), close);
  notices.append(notice);
}

export function clearNotices() {
  byId("notices").replaceChildren();
}

/** @param {string} text */
export function speak(text) {
  const log = byId("spoken");
  // A new node each time, so that the same words are spoken twice when they happen twice.
  log.append(el("p", "", text));
  if (log.children.length > 3) log.firstChild?.remove();
}
