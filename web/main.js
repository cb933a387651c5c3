// Paints the table at once, starts Python, and draws each of its replies.

import { scene } from "./art/scene.js";
import "./input/keys.js";
import "./input/pointer.js";
import { showFailure, showLoading, showReady } from "./base/boot.js";
import { reducedMotion } from "./base/dom.js";
import { clearNotices, notify } from "./base/notices.js";
import { state } from "./base/state.js";
import { loadText, say, t } from "./base/text.js";
import { applyLook } from "./base/theme.js";
import { startStopwatch, today } from "./base/time.js";
import { act } from "./bridge/actions.js";
import { connect, sync } from "./bridge/connection.js";
import { earlyTable, lastSettings } from "./bridge/early.js";
import { isStored, keepOffline } from "./bridge/offline.js";
import { keptScreen, openScreen, provideDialogs } from "./bridge/screens.js";
import * as storage from "./bridge/storage.js";
import { mention } from "./table/badges.js";
import { drawClock, noteClock } from "./table/header.js";
import { draw } from "./table/index.js";

const APPLAUSE = 1300; // how long a win is enjoyed before its dialog comes up

/** Dialogs are no part of the first paint. */
const loadDialogs = () => loadText().then(() => import("./dialogs/index.js"));

let warnedOfStorage = false;
let shownDate = today();

/** @type {import("./bridge/connection.js").Listeners["onReply"]} */
function onReply(reply, request) {
  startStopwatch();
  const playedOn = reply.events?.some(({ kind, moves }) => moves || kind === "deal");
  if (playedOn && document.body.dataset.engine === "ready") clearNotices();
  draw(reply, request.ticks);
  for (const notice of reply.notices) notify(say(notice));
  if (storage.cannotSave() && !warnedOfStorage) notify(t("storage.cannotSave"));
  warnedOfStorage = storage.cannotSave();
  for (const { kind, screen, date, note } of reply.events ?? []) {
    if (kind === "offerModes") openScreen("play");
    if (kind === "board") openScreen("daily", { date, note });
    if (kind === "open" && screen) openScreen(screen, { date, note });
    if (kind === "finished") onFinished(reply.table);
  }
  if (request.type === "sync" && document.querySelector("dialog[open]")) {
    loadDialogs().then(({ refresh }) => refresh());
  }
}

/** @param {TableView} table */
function onFinished({ game, ending }) {
  const delay = ending?.won && !reducedMotion.matches ? APPLAUSE : 0;
  setTimeout(() => {
    const undisturbed = !state.view?.playback && !document.querySelector("dialog[open]");
    if (undisturbed && state.view?.table.game.dealLink === game.dealLink) {
      openScreen("ending");
    }
  }, delay);
  if (ending?.won && !game.practice) storage.askToPersist();
}

/** @param {GameView} [opening] */
async function followLink(opening) {
  const fragment = location.hash.slice(1);
  if (fragment && document.querySelector("dialog[open]")) {
    (await loadDialogs()).closeAll();
  }
  await act(fragment ? "link" : "sync", { fragment, opening });
  // The link has done its work. Left in place, it would pull every reload back to itself.
  if (fragment && location.hash.slice(1) === fragment) {
    history.replaceState(null, "", location.pathname + location.search);
  }
}

function paintEarly() {
  if (state.view) return;
  applyLook(lastSettings());
  if (!table) return;
  draw({ table, message: opening && ["table.first", {}] }, 0);
  startStopwatch();
}

function onReady() {
  showReady();
  loadDialogs().catch(() => {});
  keepOffline({
    onReady() {
      if (state.offline === "no") state.offline = "ready";
      if (firstTimeOffline) mention(t("offline.ready"));
    },
    onUpdate() {
      state.offline = "update";
      mention(t("offline.update"));
    },
  });
}

const firstTimeOffline = !isStored();
const { table, opening } = earlyTable(location.hash.slice(1));
document.title = t("title");
document.documentElement.lang = t("language");
provideDialogs(loadDialogs);
const kept = !location.hash && keptScreen();
followLink(opening);
if (kept) openScreen(kept);
connect({
  onReply,
  onReady,
  onLoading(fraction) {
    if (fraction === 0 && state.view) noteClock(); // a crashed engine took the clock with it
    showLoading(fraction);
  },
  onFailure: (failure) => showFailure(failure, () => connect()),
});

document.body.prepend(scene());
try {
  paintEarly();
} catch {
  // It may need text that comes later. A damaged picture costs only the early paint.
  loadText()
    .then(paintEarly)
    .catch(() => {});
}

addEventListener("hashchange", () => followLink());
addEventListener("pagehide", noteClock);
document.addEventListener("visibilitychange", () => (document.hidden ? noteClock() : sync()));
storage.onChange(sync);
setInterval(() => {
  drawClock();
  if (shownDate !== today()) sync();
  shownDate = today();
}, 250);
