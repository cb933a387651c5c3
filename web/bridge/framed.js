// The game inside another site's page, such as a portal's.

import { el } from "../base/dom.js";
import { t } from "../base/text.js";
import { HOME, SITE_ROOT } from "./addresses.js";

export const framed = self !== top;

// An empty cache of this name, then its path, marks a copy that only a frame has stored.
const UPLOAD = "pyramid:upload:";
const OWN_MARK = UPLOAD + SITE_ROOT.pathname;

/** Safari and Brave let another site's frame store things, and then drop them without a word. */
export function forgetsSaves() {
  if (!framed) return false;
  try {
    localStorage.getItem(""); // throws where it is blocked
  } catch {
    return true;
  }
  const { userAgent } = navigator;
  const webKit = /AppleWebKit/.test(userAgent) && !/Chrome\//.test(userAgent);
  return !frameElement && (webKit || "brave" in navigator);
}

export const ownTab = () => el("a", { href: HOME, target: "_blank" }, t("page.ownTab"));

/**
 * A portal gives each upload a new path, where the service worker cannot see the ones before. This
 * drops those that no page has open. A copy that was ever opened in its own tab is left alone.
 * @param {boolean} isNew this copy has no service worker yet
 */
export async function dropOtherUploads(isNew) {
  if (!framed) return void (await caches.delete(OWN_MARK));
  if (isNew) await caches.open(OWN_MARK);
  navigator.locks.request(OWN_MARK, { mode: "shared" }, () => new Promise(() => {}));
  const names = await caches.keys();
  for (const mark of names.filter((name) => name.startsWith(UPLOAD) && name !== OWN_MARK)) {
    const path = mark.slice(UPLOAD.length);
    await navigator.locks.request(mark, { ifAvailable: true }, async (unused) => {
      if (!unused) return;
      const registration = await navigator.serviceWorker.getRegistration(path);
      if (registration?.scope === origin + path) await registration.unregister();
      const own = names.filter((name) => name.startsWith(`pyramid:${path}:`));
      for (const name of [...own, mark]) await caches.delete(name);
    });
  }
}
