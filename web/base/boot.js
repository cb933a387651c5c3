// Progress while Python loads, and the reason if it fails.

import { byId, set, write } from "./dom.js";
import { t } from "./text.js";

const retry = byId("boot-retry");

/** @type {(state: string, message: string, detail?: string) => void} */
function show(state, message, detail = "") {
  document.body.dataset.engine = state;
  byId("boot").hidden = state === "ready";
  retry.hidden = state !== "failed";
  write(byId("boot-message"), message);
  write(byId("boot-detail"), detail);
}

/** @param {number} fraction */
export function showLoading(fraction) {
  const waiting = document.querySelector("[data-waiting]");
  show("loading", t(waiting ? "boot.queued" : "boot.loading"));
  set(byId("boot-progress"), { value: fraction });
}

export function showReady() {
  show("ready", "");
  showStandIn(false);
  clearWaiting();
}

/** @param {boolean} on taps are being answered without Python, so there is no wait to show */
export function showStandIn(on) {
  set(document.body, { "data-stand-in": on });
  if (on) clearWaiting();
}

function clearWaiting() {
  for (const element of document.querySelectorAll("[data-waiting]")) {
    element.removeAttribute("data-waiting");
  }
}

/** @type {(failure: {reason: string, detail: string}, again: () => void) => void} */
export function showFailure({ reason, detail }, again) {
  // To the page, a worker that is forbidden looks like one that failed to download. guard.js knows.
  const cause = "forbidden" in document.documentElement.dataset ? "forbidden" : reason;
  show("failed", t(`boot.${cause ?? "crashed"}`), detail?.trim().split("\n").at(-1));
  write(retry, t("boot.retry"));
  retry.onclick = () => again();
}

/** @param {Element | null | undefined} element tapped, perhaps before Python can answer */
export function acknowledge(element) {
  if (!document.body.matches('[data-engine="loading"]:not([data-stand-in])') || !element) return;
  element.setAttribute("data-waiting", "");
  write(byId("boot-message"), t("boot.queued"));
}
