// A mode's statistics, medals and recent games.

import { medal } from "../art/medals.js";
import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { clockText, t } from "../base/text.js";
import { openBackup } from "./backup.js";
import { Dialog, query } from "./frame.js";
import { aside, figure, heading, MODES, strip } from "./parts.js";

/** @type {MedalKind[]} */
const MEDALS = ["gold", "silver", "bronze"];

export function openStats() {
  /** @type {string | undefined} */
  let mode;
  /** @param {Dialog} dialog */
  async function content(dialog) {
    /** @type {Statistics} */
    const stats = await query({ type: "stats", mode });
    /** @type {[string, string][]} */
    const names = MODES.map((each) => [each, t(`mode.${each}`)]);
    const tabs = strip("mode", t("stats.mode"), names, stats.mode, (chosen) => {
      mode = chosen;
      dialog.redraw();
    });
    return [
      tabs,
      figures(stats),
      heading("stats.medals"),
      el("ul", "shelf", ...MEDALS.map((kind) => shelved(kind, stats))),
      heading("stats.recent"),
      ...(stats.recent.length ? chart(stats.recent) : [aside("stats.none")]),
      keepingAdvice(stats),
    ];
  }
  return new Dialog("stats", t("menu.stats"), content, { live: true }).open();
}

/** @param {Statistics} stats */
export function keepingAdvice({ worthKeeping }) {
  const how = button(t("stats.keep.how"), null, openBackup, { "data-key": "keep" });
  return worthKeeping && el("div", "tip", el("p", "", t("stats.keep")), how);
}

/** @param {Statistics} stats */
function figures(stats) {
  const present = stats.mode === state.view?.table.game.mode;
  const none = t("stats.noFigure");
  return el(
    "dl",
    "figures",
    figure(t("stats.played"), stats.played, present && "played"),
    figure(t("stats.wins"), stats.wins, present && "wins"),
    figure(t("stats.winRate"), t("stats.percent", { rate: stats.winRate })),
    figure(t("stats.streak"), stats.streak, present && "streak"),
    figure(t("stats.bestStreak"), stats.bestStreak),
    figure(t("stats.bestTime"), stats.bestTime === null ? none : clockText(stats.bestTime)),
    figure(t("stats.bestScore"), stats.bestScore ?? none),
  );
}

/** @type {(kind: MedalKind, stats: Statistics) => HTMLElement} */
function shelved(kind, { medals, medalTimes }) {
  const time = medalTimes[kind];
  return el(
    "li",
    { "data-medal": kind, "data-count": medals[kind] },
    medal(kind),
    el("b", "", t("stats.medalCount", { medal: t(`medal.${kind}`), count: medals[kind] })),
    el("small", "", time ? t("stats.within", { time }) : t("stats.anyWin")),
  );
}

/** @param {Statistics["recent"]} games */
function chart(games) {
  const highest = Math.max(...games.map(({ score }) => score), 1);
  const bars = games.map(({ score, elapsed, medal: earned }) => {
    const outcome = earned ? t("stats.wonWith", { medal: t(`medal.${earned}`) }) : t("day.lost");
    const title = t("stats.game", { outcome, score, time: elapsed });
    const bar = el("li", { "data-medal": earned ?? "none", title }, el("span", "unseen", title));
    bar.style.height = `${Math.max((100 * score) / highest, 4)}%`;
    return bar;
  });
  const scale = el("small", { "aria-hidden": "true" }, highest);
  return [el("div", "chart", scale, el("ol", "", ...bars)), aside("stats.chartKey")];
}
