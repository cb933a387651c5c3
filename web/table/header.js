// The mode, the score and the clock.

import { icon } from "../art/icons.js";
import { button, byId, el, set, write } from "../base/dom.js";
import { clockText, dateText, t } from "../base/text.js";
import { ticks } from "../base/time.js";
import { act } from "../bridge/actions.js";
import { openScreen } from "../bridge/screens.js";
import { leaveClockNote } from "../bridge/storage.js";

const mode = el("b", "", t("title.short"));
const about = el("small");
const picker = el(
  "button",
  {
    type: "button",
    id: "mode",
    "data-action": "modes",
    "aria-haspopup": "dialog",
    title: t("modes.title"),
    click: () => openScreen("play"),
  },
  el("span", "", mode, " ", about),
  icon("down"),
);
const score = el("dd", { "data-stat": "score" }, 0);
const time = el("dd", { "data-stat": "time" }, clockText(0));
const figures = el(
  "dl",
  { id: "figures" },
  el("div", "", el("dt", "", t("figure.score")), score),
  el("div", "", el("dt", "", t("figure.time")), time),
);
const pause = button(t("action.pause"), "pause", () => act("pause", { on: !shown?.cards.hidden }), {
  class: "plain",
  "data-action": "pause",
});
byId("header").append(el("h1", "unseen", t("title")), picker, figures, pause);

/** @type {TableView | undefined} */
let shown;
let shownAt = 0;

/** @type {(table: TableView, at: number) => void} `at` is the stopwatch when Python read the clock. */
export function drawHeader(table, at) {
  [shown, shownAt] = [table, at];
  const { game } = table;
  const facts = [
    game.date && dateText(game.date, { day: "numeric", month: "short" }),
    game.practice && t(game.challenge ? "tag.challenge" : "tag.practice"),
    game.assisted && !game.practice && t("tag.assisted"),
    game.difficulty &&
      !(game.assisted || game.practice || table.ending) &&
      t(`difficulty.${game.difficulty}`),
  ];
  write(mode, t(`mode.${game.mode}`));
  write(about, facts.filter(Boolean).join(" · "));
  write(score, table.score);
  figures.hidden = table.settings.hideFigures;
  set(pause, {
    "aria-disabled": !table.can.pause && "true",
    "aria-pressed": String(table.cards.hidden),
  });
  drawClock();
}

/** @param {TableView} table */
const elapsed = ({ clock }) => clock.elapsed + (clock.running ? ticks() - shownAt : 0);

export function drawClock() {
  if (shown) write(time, clockText(elapsed(shown)));
}

/** A reply may never reach a page that is closing, so the clock is left for Python to find. */
export function noteClock() {
  if (shown?.game.started && !shown.ending) {
    leaveClockNote(shown.game.mode, `${shown.game.id}:${elapsed(shown)}`);
  }
}
