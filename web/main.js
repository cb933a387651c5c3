// Paints the table at once, starts Python, and draws each of its replies.

import { scene } from "./art/scene.js";
import "./input/echo.js";
import "./input/keys.js";
import "./input/pointer.js";
import { showFailure, showLoading, showReady } from "./base/boot.js";
import { clearNotices, notify } from "./base/notices.js";
import { state } from "./base/state.js";
import { loadText, say, t } from "./base/text.js";
import { applyLook } from "./base/theme.js";
import { startStopwatch, today } from "./base/time.js";
import { act } from "./bridge/actions.js";
import { connect, sync } from "./bridge/connection.js";
import { earlyView, lastSettings } from "./bridge/early.js";
import { isStored, keepOffline } from "./bridge/offline.js";
import { keptScreen, openScreen, provideDialogs } from "./bridge/screens.js";
import * as storage from "./bridge/storage.js";
import { mention } from "./table/badges.js";
import { applause } from "./table/flourishes.js";
import { drawClock, noteClock } from "./table/header.js";
import { draw } from "./table/index.js";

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
  startStopwatch();
  const playedOn = reply.events.some(({ kind, moves }) => moves || kind === "deal");
  if (playedOn && document.body.dataset.engine === "ready") clearNotices();
  draw(reply, reply.events, request.ticks);
  for (const notice of reply.notices) notify(say(notice));
  if (storage.cannotSave() && !warnedOfStorage) notify(t("storage.cannotSave"));
  warnedOfStorage = storage.cannotSave();
  // A screen that was still on its way when a link came belongs to the game before.
  if (playedOn && request.fragment && document.body.dataset.engine === "ready") dialogs?.closeAll();
  for (const { kind, screen, date, note } of reply.events) {
    if (kind === "open" && screen) openScreen(screen, { date, note });
    if (kind === "finished") onFinished(reply.table.game);
  }
  if (request.type === "sync") dialogs?.refresh();
}

/** @param {GameView} game */
async function onFinished({ dealLink, result, practice }) {
  if (result === "won" && !practice) storage.askToPersist();
  await applause;
  const { view } = state;
  const undisturbed = !view?.playback && !document.querySelector("dialog[open]");
  if (undisturbed && view?.table.game.result && view.table.game.dealLink === dealLink) {
    openScreen("ending");
  }
}

/** @param {GameView} [opening] */
async function followLink(opening) {
  const fragment = location.hash.slice(1);
  if (fragment) dialogs?.closeAll();
  await act(fragment ? "link" : "sync", { fragment, opening });
  // The link has done its work. Left in place, it would pull every reload back to itself.
  if (fragment && location.hash.slice(1) === fragment) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}

function paintEarly() {
  if (state.view) return;
  applyLook(lastSettings());
  if (!early) return;
  draw(early, [], 0);
  startStopwatch();
}

function onReady() {
  showReady();
  loadDialogs().catch(() => {});
  keepOffline({
    onReady: () => firstTimeOffline && mention(t("offline.ready")),
    onUpdate: () => mention(t("offline.update")),
  });
}

const firstTimeOffline = !isStored();
const { view: early, opening } = earlyView(location.hash.slice(1));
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
