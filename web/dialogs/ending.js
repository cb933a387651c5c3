// The end of a game: its medal, how the score was made, and what to do next.

import { icon } from "../art/icons.js";
import { medal } from "../art/medals.js";
import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { openDaily } from "./daily.js";
import { Dialog, query } from "./frame.js";
import { aside, row } from "./parts.js";
import { openShare } from "./share.js";
import { keepingAdvice, openStats } from "./stats.js";

export function openEnding() {
  const ending = state.view?.table.ending;
  const title = t(ending?.won ? "ending.won" : "ending.lost");
  return ending && new Dialog("ending", title, content, { live: true }).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  /** @type {Statistics} */
  const stats = await query({ type: "stats" });
  const { view } = state;
  const ending = view?.table.ending;
  if (!ending) return [aside("ending.replaced")];
  const { game, score } = view.table;

  /** @type {(action: string, picture: string | null, click: () => unknown, kind?: string) => HTMLElement} */
  const next = (action, picture, click, kind = "button") =>
    button(t(`ending.${action}`), picture, click, {
      class: kind,
      "data-action": action,
      "data-key": action,
    });
  const newGame = dialog.leaveAnd("new");
  const main = row(
    game.date
      ? next("daily", "calendar", () => openDaily(game.date ?? undefined), "button primary")
      : next("new", "new", newGame, "button primary"),
    next("share", "share", () => openShare()),
  );
  const minor = el(
    "div",
    "row minor",
    next("review", null, dialog.leaveAnd("review")),
    next("restart", null, dialog.leaveAnd("restart")),
    next("stats", null, openStats),
    game.date && next("new", null, newGame),
  );
  return [
    el("div", "column", summary(view.table, ending, stats.streak), breakdown(ending, score)),
    el(
      "div",
      "column",
      possible(ending, score, view.bestAtLeast),
      challenge(game, ending),
      main,
      minor,
      !game.practice && keepingAdvice(stats),
    ),
  ];
}

/** @type {(table: TableView, ending: EndingView, streak: number) => HTMLElement} */
function summary({ game, clock }, ending, streak) {
  const words = [
    ending.medal && el("b", { "data-medal": ending.medal }, t(`ending.medal.${ending.medal}`)),
    el("p", "", t("ending.time", { mode: game.mode, time: clock.elapsed })),
    ending.won &&
      !game.practice &&
      streak > 1 &&
      el("p", "", t("ending.streak", { count: streak })),
    game.practice
      ? aside("ending.practice")
      : game.assisted && ending.won && aside("ending.assisted"),
  ];
  return el("div", "summary", ending.medal && medal(ending.medal), el("div", "", ...words));
}

/** @type {(game: GameView, ending: EndingView) => HTMLElement | null} */
function challenge({ challenge: rival }, { beatChallenge }) {
  const key = beatChallenge ? "ending.beat" : "ending.notBeat";
  return rival && el("p", "verdict", t(key, { ...rival, time: rival.elapsed }));
}

/** @type {(ending: EndingView, score: number) => HTMLElement} */
function breakdown({ lines }, score) {
  /** @type {(label: string, points: number) => HTMLElement} */
  const line = (label, points) =>
    el("tr", "", el("th", { scope: "row" }, label), el("td", "", points));
  const earned = lines.filter(([, count]) => count > 0);
  return el(
    "table",
    "breakdown",
    el(
      "tbody",
      "",
      ...earned.map(([name, count, points]) => line(t(`score.${name}`, { count }), points)),
    ),
    el("tfoot", "", line(t("figure.score"), score)),
  );
}

/** @type {(ending: EndingView, score: number, atLeast?: number | null) => HTMLElement | null} */
function possible({ best, perfect }, score, atLeast) {
  if (!best && !atLeast) return null;
  const text = best
    ? t("ending.possible", { score, best })
    : t("ending.atLeast", { score, best: Math.max(atLeast ?? 0, score) });
  const mark = perfect && el("b", "", icon("star"), t("ending.perfect"));
  return el("p", { class: "verdict", "data-best": best ?? "" }, mark, " ", text);
}
