// The game's name, the score and the clock.

import { icon } from "../art/icons.js";
import { button, byId, el, fill, set, write } from "../base/dom.js";
import { clockText, say, t } from "../base/text.js";
import { ticks } from "../base/time.js";
import { act } from "../bridge/actions.js";
import { openScreen } from "../bridge/screens.js";
import { leaveClockNote } from "../bridge/storage.js";

const title = el("b", "", t("title.short"));
const about = el("small");
const picker = el(
  "button",
  {
    type: "button",
    id: "mode",
    class: "button",
    "data-action": "modes",
    "aria-haspopup": "dialog",
    title: t("games.title"),
    click: () => openScreen("play"),
  },
  icon("games"),
  el("span", "", title, " ", about),
);
const score = el("dd", { "data-stat": "score" }, 0);
const time = el("dd", { "data-stat": "time" }, clockText(0));
const clock = el("div", "", el("dt", "", t("figure.time")), time);
const usual = [el("div", "", el("dt", "", t("figure.score")), score), clock];
const figures = el("dl", { id: "figures" }, ...usual);
const pause = button(t("action.pause"), "pause", () => act("pause", { on: !stopped }), {
  class: "plain",
  "data-action": "pause",
});
byId("header").append(picker, figures, pause);

/** @type {View | undefined} */
let shown;
let shownAt = 0;
let stopped = false;

/** @type {(view: View, at: number) => void} `at` is the stopwatch when Python read the clock. */
export function renderHeader(view, at) {
  [shown, shownAt] = [view, at];
  const { table, playback } = view;
  stopped = playback ? !playback.running : table.paused;
  write(title, say(table.game.title));
  const facts = [...(table.player ? [table.player] : []), ...table.game.tags];
  write(about, facts.map(say).join(" · ") || t("action.games"));
  write(score, table.score);
  // A level's own figure is beside its goal, and a puzzle has none.
  const own = table.goal?.figures ?? [];
  const hidden = table.settings.hideFigures || Boolean(table.goal || table.ahead);
  set(figures, { hidden: hidden && !own.length });
  if (own.length || !score.isConnected) fill(figures, ...(own.length ? own.map(figure) : usual));
  set(clock, { hidden: !table.clock.shown });
  set(pause, { "aria-disabled": !table.can.pause && "true", "aria-pressed": String(stopped) });
  renderClock();
}

/** @param {FigureView} shown */
const figure = ({ stat, label, value }) =>
  el("div", "", el("dt", "", say(label)), el("dd", { "data-stat": stat }, value));

/** @param {TableView} table */
const elapsed = ({ clock }) => clock.elapsed + (clock.running ? ticks() - shownAt : 0);

export function renderClock() {
  if (shown) write(time, clockText(elapsed(shown.table)));
}

/** A reply may never reach a page that is closing, so the clock is left for Python to find. */
export function noteClock() {
  // A playback's clock is not the game's.
  if (!shown || shown.playback) return;
  const { game } = shown.table;
  // The stand-in's game has no id yet, and its clock is kept with its moves.
  if (game.id && game.started && !game.result)
    leaveClockNote(game.mode, `${game.id}:${elapsed(shown.table)}`);
}
