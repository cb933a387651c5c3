// Offline play, updates and installing: the page's end of sw.js.

import { SITE_ROOT } from "./addresses.js";
import { dropOtherUploads } from "./framed.js";

/** @type {(Event & {prompt(): Promise<{outcome: string}>}) | undefined} */
let offer;
let installed = false;
let keeping = false;
/** @type {"storing" | "ready" | "update" | "no"} */
let progress = "storing";

/** Fires "change" when `offlineState` or `installOffer` may have a new answer. */
export const offlineNews = new EventTarget();
const announce = () => offlineNews.dispatchEvent(new Event("change"));

export const offlineState = () => progress;

/** @param {typeof progress} reached */
function reach(reached) {
  if (progress !== "update") progress = reached;
  announce();
}

// The browser makes its offer once, early, so this module has to load with the page.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
  announce();
});
addEventListener("appinstalled", () => {
  installed = true;
  announce();
});

/** Whether a service worker serves this page, as it does from the first complete visit on. */
export function isStored() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // storage is blocked
  }
}

/**
 * Stores the whole game for offline play, where the browser allows it. Each listener is called
 * at most once, and calling this again does nothing.
 * @param {object} listeners
 * @param {() => void} [listeners.onReady] every file is stored
 * @param {() => void} [listeners.onUpdate] a newer version is stored, and the next start runs it
 */
export function keepOffline(listeners) {
  if (!keeping) keep({ ...listeners }).catch(giveUp); // the game plays on without it
  keeping = true;
}

/** A stored game cannot look for updates while offline, which is no failure to store it. */
function giveUp() {
  if (progress === "storing" && !isStored()) reach("no");
}

/** @param {{onReady?: () => void, onUpdate?: () => void}} listeners */
async function keep(listeners) {
  const workers = navigator.serviceWorker; // absent on plain HTTP; throws where storage is blocked
  if (!workers) return giveUp();
  let prepared = false;

  /** @param {"onReady" | "onUpdate"} name */
  function tell(name) {
    reach(name === "onReady" ? "ready" : "update");
    listeners[name]?.();
    delete listeners[name];
  }

  workers.onmessage = ({ data }) => {
    if (import.meta.url.includes(data.stored)) {
      tell("onReady");
      if (!prepared) prepareNextStart(data.cacheName);
      prepared = true;
    } else if (workers.controller) {
      tell("onUpdate"); // without a controller, a hard reload has run ahead of the worker
    }
  };
  workers.oncontrollerchange = () => workers.controller?.postMessage(import.meta.url);

  const registered = () => workers.getRegistration(SITE_ROOT).then(ours);
  await dropOtherUploads(!(await registered())); // first, to make room

  async function check() {
    const registration =
      (await registered()) ??
      (await workers.register(new URL("sw.js", SITE_ROOT), { updateViaCache: "none" }));
    registration.active?.postMessage(import.meta.url);
    await registration.update();
  }

  // An installed app can stay open for weeks, and a first download can be cut off.
  const recheck = () => document.hidden || check().catch(() => {});
  document.addEventListener("visibilitychange", recheck);
  addEventListener("online", recheck);
  await check();
}

/** @param {string} cacheName */
function prepareNextStart(cacheName) {
  const worker = new Worker(new URL("bridge/worker/prepare.js", import.meta.url), {
    type: "module",
    name: "stored",
  });
  worker.onerror = (event) => event.preventDefault();
  worker.postMessage(cacheName);
}

/**
 * Another site's worker, further up the same host, also covers our address.
 * @param {ServiceWorkerRegistration | undefined} registration
 */
function ours(registration) {
  return registration?.scope === SITE_ROOT.href ? registration : undefined;
}

/** @returns {"prompt" | "iphone" | "mac" | "installed" | "manual"} how this browser installs the game */
export function installOffer() {
  if (installed || matchMedia("(display-mode: standalone)").matches) return "installed";
  if (offer) return "prompt";
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const apple = /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent);
  if (apple && navigator.maxTouchPoints > 0) return "iphone";
  // Every browser on a Mac but Firefox claims to be Safari. Only Safari gives a Version.
  return apple && /Version\/.*Safari\//.test(navigator.userAgent) ? "mac" : "manual";
}

/** Shows the browser's own install dialog, and says whether the player accepted. */
export async function promptInstall() {
  const shown = offer?.prompt();
  offer = undefined; // an offer can be shown only once
  return (await shown)?.outcome === "accepted";
}
