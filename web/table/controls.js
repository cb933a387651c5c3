// The bar of controls, and the one that takes its place during a playback.

import { holdBack } from "../base/back.js";
import { button, byId, el, fill, set } from "../base/dom.js";
import { t } from "../base/text.js";
import { onWatching, watching } from "../base/time.js";
import { act } from "../bridge/actions.js";
import { openScreen } from "../bridge/screens.js";

const STEP_TIME = 850;
/** What a crowded bar gives up, in turn. page.css says what each means. */
const SAVINGS = ["redo", "arrows", "words"];

/**
 * @param {string} action
 * @param {string} picture
 * @param {() => unknown} [click]
 * @param {string} [room] the class of a control that only wider screens have room for
 */
function tool(action, picture, click = () => act(/** @type {RequestType} */ (action)), room = "") {
  const attributes = { class: `tool ${room}`, "data-action": action };
  return button(t(`action.${action}`), picture, click, attributes);
}

/** @type {(screen: string, picture: string, room?: string) => HTMLElement} */
const opener = (screen, picture, room) => tool(screen, picture, () => openScreen(screen), room);

// Undo is at one end and never moves, far from whatever ends a game.
const tools = {
  undo: tool("undo", "undo"),
  redo: tool("redo", "redo"),
  hint: tool("hint", "hint"),
  new: tool("new", "new"),
  daily: opener("daily", "calendar"),
  stats: opener("stats", "stats", "wide"),
  menu: opener("menu", "menu"),
};
set(tools.new, { "aria-label": t("action.newGame") });

/** @param {keyof typeof tools} name */
export const isInBar = (name) => tools[name].offsetWidth > 0;

/** @type {PlaybackView | null} */
let playback = null;
/** @type {number | undefined} */
let timer;
/** @type {(() => void) | undefined} */
let releaseBack;
let fitted = "";

const steps = {
  back: tool("back", "previous", () => act("step", { by: -1 })),
  play: tool("play", "play", () => act("pause", { on: Boolean(playback?.running) })),
  forward: tool("forward", "next", () => act("step", { by: 1 })),
  mistake: tool("mistake", "warning", () => act("step", { to: playback?.nextMistake ?? 0 })),
  retry: tool("retry", "restart"),
  stop: tool("stop", "stop"),
};

const gameBar = el("div", "bar", ...Object.values(tools));
const playbackBar = el("div", { class: "bar", hidden: true }, ...Object.values(steps));
set(byId("controls"), { "aria-label": t("controls.label") });
byId("controls").append(gameBar, playbackBar);

/** @param {View} view */
export function renderControls(view) {
  const { can, dailyWaits, settings } = view.table;
  for (const [name, element] of Object.entries(tools)) {
    set(element, { "aria-disabled": can[name] === false && "true" });
  }
  set(tools.daily, {
    "data-dot": dailyWaits,
    "aria-label": dailyWaits && t("action.daily.waits"),
  });

  const before = playback;
  const hadFocus = document.activeElement?.closest("#controls, #coach, #chart");
  playback = view.playback;
  set(gameBar, { hidden: Boolean(playback) });
  set(playbackBar, { hidden: !playback });
  if (playback?.kind !== before?.kind) {
    releaseBack?.();
    // A friend's game gives way to the Daily's screen, which Back must close in its turn.
    if (playback) releaseBack = holdBack(() => act("stop"), Number(playback.kind === "watch"));
    if (playback) steps.play.focus();
    else if (hadFocus) tools.hint.focus();
  }
  if (playback?.running !== before?.running || playback?.index !== before?.index) {
    clearTimeout(timer);
    if (playback?.running) timer = setTimeout(stepOn, STEP_TIME);
    const name = playback?.running ? "pause" : "play";
    fill(steps.play, ...tool(name, name).childNodes);
  }
  if (playback) renderSteps(playback);
  const wanted = [
    settings.largePrint,
    playback?.kind,
    playback?.running,
    steps.mistake.hidden,
  ].join();
  if (fitted !== wanted) fitBar();
  fitted = wanted;
}

/** @param {PlaybackView} playback */
function renderSteps({ kind, index, count, canRetry, nextMistake }) {
  set(steps.back, { "aria-disabled": index === 0 && "true" });
  set(steps.forward, { "aria-disabled": index === count && "true" });
  set(steps.retry, { hidden: kind !== "review", "aria-disabled": !canRetry && "true" });
  set(steps.mistake, { hidden: nextMistake === null });
}

/** Large type or a long language costs words, and never a control that has no other place. */
function fitBar() {
  const bar = playback ? playbackBar : gameBar;
  const crowded = () =>
    bar.scrollWidth > bar.clientWidth || bar.scrollHeight > bar.clientHeight + 1;
  bar.dataset.without = "";
  for (const saving of SAVINGS) if (crowded()) bar.dataset.without += ` ${saving}`;
}

addEventListener("resize", fitBar);

const stepOn = () => (watching() ? act("step", { by: 1, auto: true }) : act("pause", { on: true }));

onWatching(() => {
  if (watching() || !playback?.running) return;
  clearTimeout(timer);
  act("pause", { on: true });
});
