// The bar of controls, and the one that takes its place during a playback.

import { button, byId, el, fill, set } from "../base/dom.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { openScreen } from "../bridge/screens.js";

const STEP_TIME = 850;

/**
 * @param {string} action
 * @param {string} picture
 * @param {() => unknown} [click]
 * @param {string} [room] the class of a control that only wider screens have room for
 */
function tool(action, picture, click = () => act(action), room = "") {
  const attributes = { class: `tool ${room}`, "data-action": action };
  return button(t(`action.${action}`), picture, click, attributes);
}

/** @type {(name: string) => () => unknown} */
const opens = (name) => () => openScreen(name);

// Undo is at one end and never moves, far from whatever ends a game.
const tools = {
  undo: tool("undo", "undo"),
  redo: tool("redo", "redo"),
  hint: tool("hint", "hint"),
  restart: tool("restart", "restart", undefined, "wide"),
  finish: tool("giveUp", "flag", () => act("finish"), "wide"),
  new: tool("new", "new"),
  daily: tool("daily", "calendar", opens("daily"), "wider"),
  stats: tool("stats", "stats", opens("stats"), "wide"),
  settings: tool("settings", "settings", opens("settings"), "wider"),
  menu: tool("menu", "menu", opens("menu")),
};
set(tools.new, { "aria-label": t("action.newGame") });
tools.finish.dataset.action = "finish";
const hintCost = el("small", { class: "cost", "aria-hidden": "true" }, t("action.hint.cost"));
tools.hint.append(hintCost);

/** @type {PlaybackView | null | undefined} */
let playback;
let running = false;
/** @type {number | undefined} */
let timer;

/** @param {Record<string, number>} where */
function stepByHand(where) {
  run(false);
  act("step", where);
}

const steps = {
  back: tool("back", "previous", () => stepByHand({ by: -1 })),
  play: tool("play", "play", () => {
    if (!running && playback?.index === playback?.count) act("step", { to: 0 });
    run(!running);
  }),
  forward: tool("forward", "next", () => stepByHand({ by: 1 })),
  mistake: tool("mistake", "warning", () => stepByHand({ to: playback?.turning ?? 0 })),
  retry: tool("retry", "restart"),
  stop: tool("stop", "stop"),
};

const gameBar = el("div", "bar", ...Object.values(tools));
const playbackBar = el("div", { class: "bar", hidden: true }, ...Object.values(steps));
set(byId("controls"), { "aria-label": t("controls.label") });
byId("controls").append(gameBar, playbackBar);

/** @param {boolean} on */
function run(on) {
  running = on;
  clearInterval(timer);
  if (on) timer = setInterval(() => act("step", { by: 1 }), STEP_TIME);
  const name = on ? "pause" : "play";
  fill(steps.play, ...tool(name, name).childNodes);
}

/** @param {View} view */
export function drawControls(view) {
  const { can, helpCosts } = view.table;
  for (const [name, element] of Object.entries(tools)) {
    set(element, { "aria-disabled": can[name] === false && "true" });
  }
  hintCost.hidden = !helpCosts;
  set(tools.hint, { title: !hintCost.hidden && t("action.hint.note") });

  const began = view.playback?.kind !== playback?.kind;
  const hadFocus = document.activeElement?.closest("#controls, #coach");
  playback = view.playback;
  gameBar.hidden = Boolean(playback);
  playbackBar.hidden = !playback;
  if (began) {
    run(Boolean(playback) && playback?.kind !== "review");
    if (playback) steps.play.focus();
    else if (hadFocus) tools.hint.focus();
  }
  if (!playback) return;
  const atEnd = playback.index === playback.count;
  if (atEnd && running) run(false);
  set(steps.back, { "aria-disabled": playback.index === 0 && "true" });
  set(steps.forward, { "aria-disabled": atEnd && "true" });
  set(steps.retry, {
    hidden: playback.kind !== "review",
    "aria-disabled": !playback.canRetry && "true",
  });
  steps.mistake.hidden = playback.turning === null;
}
