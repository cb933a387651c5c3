// Paints the table at once, starts Python, and renders each of its replies.

import { scene } from "./art/scene.js";
import { listenForBack } from "./base/back.js";
import { showFailure, showLoading, showReady, showStandIn } from "./base/boot.js";
import { clearNotices, notify } from "./base/notices.js";
import { state } from "./base/state.js";
import { loadText, say, t } from "./base/text.js";
import { applyLook } from "./base/theme.js";
import { answering, today } from "./base/time.js";
import { act } from "./bridge/actions.js";
import { connect, reread, sync } from "./bridge/connection.js";
import { answerOpening, answerReturn, earlyView, lastSettings } from "./bridge/early.js";
import { isStored, keepOffline } from "./bridge/offline.js";
import { noteTime } from "./bridge/opening.js";
import { openPage } from "./bridge/page.js";
import { openScreen, provideDialogs } from "./bridge/screens.js";
import * as storage from "./bridge/storage.js";
import { ignoreEchoes } from "./input/echo.js";
import { listenToKeys } from "./input/keys.js";
import { listenToPointer } from "./input/pointer.js";
import { mention, offerCopy } from "./table/badges.js";
import { hushTable } from "./table/coach.js";
import { noteClock, renderClock } from "./table/header.js";
import { render } from "./table/index.js";
import { applause } from "./table/motion.js";

// The one way in for tests, which import this module from the page.
export { showReady } from "./base/boot.js";
export { loadText } from "./base/text.js";
export { ticks, today } from "./base/time.js";
export { send } from "./bridge/connection.js";
export { startEngine } from "./bridge/engine.js";
export { standIn } from "./bridge/prepared.js";
export { openScreen } from "./bridge/screens.js";
export { render } from "./table/index.js";
export const closeDialogs = () => dialogs?.closeAll();

/** @type {typeof import("./dialogs/index.js") | undefined} No part of the first paint. */
let dialogs;

async function loadDialogs() {
  if (!dialogs) {
    await loadText();
    dialogs = await import("./dialogs/index.js");
  }
  return dialogs;
}

let warnedOfStorage = false;
let shownDate = today();

/** @type {import("./bridge/connection.js").Listeners["onReply"]} */
function onReply(reply, request) {
  answering(true);
  const playedOn = reply.events.some(({ kind, moves }) => moves || kind === "deal");
  if (playedOn && document.body.dataset.engine === "ready") clearNotices();
  render(reply, reply.events, request.ticks);
  for (const notice of reply.notices) notify(say(notice));
  warnOfStorage(reply.events);
  // A screen that was still on its way when a link came belongs to the game before.
  if (playedOn && request.fragment && document.body.dataset.engine === "ready") closeDialogs();
  for (const { kind, screen, date, note, handover } of reply.events) {
    if (kind === "open" && screen) openScreen(screen, { date, note, handover });
    if (kind === "finished") onFinished(reply.table.game);
  }
  if (request.type === "sync") dialogs?.refresh();
}

/** @param {GameEvent[]} events an iPhone cannot warn on leaving, so it is said again between games */
function warnOfStorage(events) {
  const between = events.some(({ kind }) => kind === "finished" || kind === "deal");
  if (storage.cannotSave() && (!warnedOfStorage || (between && storage.wouldLosePlay()))) {
    notify(t("storage.cannotSave"), offerCopy());
  }
  warnedOfStorage = storage.cannotSave();
}

/** @param {GameView} game */
async function onFinished({ dealLink, result, practice }) {
  if (result === "won" && !practice) storage.askToPersist();
  const speakAgain = hushTable();
  await applause;
  const { view } = state;
  const undisturbed = !view?.playback && !document.querySelector("dialog[open]");
  if (undisturbed && view?.table.game.result && view.table.game.dealLink === dealLink) {
    await openScreen("ending");
  }
  speakAgain();
}

/** @param {GameView} [opening] */
async function followLink(opening) {
  const fragment = location.hash.slice(1);
  if (fragment) closeDialogs();
  const details = { fragment, opening };
  await act(fragment ? "link" : "sync", details);
  // The link has done its work. Left in place, it would pull every reload back to itself.
  if (fragment && location.hash.slice(1) === fragment) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

function paintEarly() {
  if (state.view) return;
  applyLook(lastSettings());
  if (early) render(early, [], 0);
}

function onReady() {
  showReady();
  loadDialogs().catch(() => {});
  keepOffline({
    onReady: () => firstTimeOffline && mention(t("offline.ready")),
    onUpdate: () => mention(t("offline.update")),
  });
}

/** A crashed engine takes the clock with it. */
function onStopped() {
  answering(false);
  noteClock();
}

/** @param {boolean} out of sight, or closing */
function onLeaving(out) {
  storage.leave(out);
  if (!out) return reread();
  noteClock();
  noteTime();
}

const firstTimeOffline = !isStored();
const { view: early, opening } = earlyView(location.hash.slice(1));
try {
  if (early && !location.hash) answerReturn(early);
} catch {
  // With damaged answers, taps wait for Python.
}
provideDialogs(loadDialogs);
openPage();
followLink(opening);
connect({
  onReply,
  onReady,
  onStandIn(on) {
    answering(on);
    showStandIn(on);
  },
  onLoading(fraction) {
    if (fraction === 0) onStopped();
    showLoading(fraction);
  },
  onFailure(failure) {
    onStopped();
    showFailure(failure, () => connect());
  },
});

if (early && opening) answerOpening(opening);

document.body.prepend(scene());
try {
  paintEarly();
} catch {
  // It may need text that comes later. A damaged picture costs only the early paint.
  loadText()
    .then(paintEarly)
    .catch(() => {});
}

ignoreEchoes();
listenToKeys();
listenToPointer();
listenForBack();
addEventListener("hashchange", () => followLink());
addEventListener("pagehide", () => onLeaving(true));
document.addEventListener("visibilitychange", () => onLeaving(document.hidden));
storage.onChange(reread);
setInterval(() => {
  renderClock();
  if (shownDate !== today()) sync();
  shownDate = today();
}, 250);
