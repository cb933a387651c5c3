// What sets one of the game's pages apart: its language, its own text, and the screen it opens.

import { byId, set, write } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { loadText, t } from "../base/text.js";
import { addressOf, SITE_ROOT } from "./addresses.js";
import { forgetsSaves, ownTab } from "./framed.js";
import { openScreen } from "./screens.js";
import { ofTab } from "./seats.js";
import { isFirstVisit } from "./storage.js";

const root = document.documentElement;
const about = byId("about");

/** @type {(selector: string) => NodeListOf<HTMLElement>} */
const all = (selector) => document.querySelectorAll(selector);

function reword() {
  for (const each of all("[data-text]")) write(each, t(String(each.dataset.text)));
}

/** Call it before the link in the address is followed. */
export function openPage() {
  const language = t("language");
  const [code] = language.split("-");
  root.lang = language;
  if (root.dataset.page === "game") document.title = t("title");
  // The address may change, so no link stays relative to it.
  for (const link of all("link[href]"))
    set(link, { href: /** @type {HTMLLinkElement} */ (link).href });
  for (const link of all("[data-link]")) {
    set(link, { href: addressOf(String(link.dataset.link), language) });
  }
  if (window.TRANSLATION) {
    const name = code === LANGUAGES[0] ? "manifest.json" : `manifest.${code}.json`;
    set(all("link[rel=manifest]")[0], { href: SITE_ROOT + name });
    loadText().then(reword, () => {}); // the engine reports a failed download
  }
  welcome();
  if (forgetsSaves()) notify(t("page.framed"), ownTab());
  openFirstScreen();
}

/** A wide table shows a newcomer the introduction, until they begin. */
function welcome() {
  set(about, { "data-welcome": isFirstVisit() && !location.hash });
  const begin = () => set(about, { "data-welcome": false });
  for (const type of ["pointerdown", "keydown"]) {
    byId("app").addEventListener(type, begin, { once: true });
  }
}

async function openFirstScreen() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // A reload brings back the screen that was open. A link leads to the page that it names.
  if (arrival?.type === "navigate") ofTab("screen", "");
  const isSolver = root.dataset.page === "solver";
  const screen = !location.hash && (ofTab("screen") ?? (isSolver && "solver"));
  const details = JSON.parse(ofTab("details") ?? "{}");
  const opened = screen && (await openScreen(screen, details));
  if (!isSolver) return;
  const solver = document.querySelector('[data-dialog="solver"] .scroller');
  if (screen === "solver" && !solver) return; // a reload tries again
  solver?.append(about);
  if (solver) await /** @type {{closed: Promise<unknown>}} */ (opened).closed;
  becomeGame();
}

/** Without the Solver this is the game's page, which a reload or a bookmark should then open. */
function becomeGame() {
  const [heading] = about.children;
  about.replaceChildren(heading);
  document.body.append(about);
  for (const title of [heading, ...all("head title")]) set(title, { "data-text": "title" });
  write(heading, t("title"));
  document.title = t("title");
  set(root, { "data-page": "game" });
  const { pathname, search, hash } = location;
  history.replaceState(
    history.state,
    "",
    pathname.replace(/solver\/?(?=(index\.html)?$)/, "") + search + hash,
  );
}
