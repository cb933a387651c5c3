// A mode's statistics, medals and recent games.

import { medal } from "../art/medals.js";
import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { clockText, percent, say, t } from "../base/text.js";
import { openBackup, storageMayLapse } from "./backup.js";
import { Dialog, query } from "./frame.js";
import { aside, figure, heading } from "./parts.js";

export function openStats() {
  /** @type {string | undefined} */
  let mode;
  // Made once, so that a redraw does not shut its open list.
  const picker = el("select", { name: "mode", "aria-label": t("stats.mode") });
  picker.addEventListener("change", () => {
    mode = picker.value;
    dialog.redraw();
  });

  async function content() {
    /** @type {Statistics} */
    const stats = await query({ type: "stats", mode });
    const options = stats.modes.map((each) => new Option(say(each.title), each.mode));
    picker.replaceChildren(...options);
    picker.value = stats.mode;
    const name = options.length > 1 ? picker : el("h3", "", options[0].text);
    if (!stats.recent.length) return [name, totals(stats), aside("stats.none")];
    return [
      name,
      totals(stats),
      bestsAndAverages(stats),
      stats.timed && heading("stats.medals"),
      stats.timed && el("ul", "medal-shelf", ...stats.medals.map(shelved)),
      heading("stats.recent"),
      ...chart(stats),
      keepingAdvice(stats),
    ];
  }
  const dialog = new Dialog("stats", t("stats.title"), content, { live: true });
  return dialog.open();
}

/** @param {Statistics} stats */
function keepingAdvice({ worthKeeping }) {
  const how = button(t("stats.keep.how"), null, openBackup, { "data-key": "keep" });
  return worthKeeping && storageMayLapse() && el("div", "tip", el("p", "", t("stats.keep")), how);
}

/** @type {(value: number | null, write?: (value: number) => string) => string} */
const shown = (value, write = String) => (value === null ? t("stats.noFigure") : write(value));

/** @param {Statistics} stats */
function totals(stats) {
  const present = stats.mode === state.view?.table.game.mode;
  return el(
    "dl",
    "figures",
    figure(t("stats.played"), stats.played, present && "played"),
    figure(t("stats.wins"), stats.wins, present && "wins"),
    figure(t("stats.winRate"), shown(stats.winRate, percent)),
    figure(t("stats.streak"), stats.streak, present && "streak"),
  );
}

/** @param {Statistics} stats */
function bestsAndAverages(stats) {
  return el(
    "dl",
    "figures lesser",
    figure(t("stats.bestScore"), shown(stats.bestScore)),
    figure(t("stats.averageScore"), shown(stats.averageScore)),
    stats.timed && figure(t("stats.bestTime"), shown(stats.bestTime, clockText)),
    stats.timed && figure(t("stats.averageTime"), shown(stats.averageTime, clockText)),
    figure(t("stats.bestStreak"), stats.bestStreak),
    figure(t("stats.accuracy"), shown(stats.accuracy, percent)),
  );
}

/** @param {MedalCount} earned */
function shelved({ kind, count, within }) {
  return el(
    "li",
    { "data-medal": kind, "data-count": count },
    medal(/** @type {MedalKind} */ (kind)),
    el("b", "", t("stats.medalCount", { medal: t(`medal.${kind}`), count })),
    el("small", "", within ? t("stats.within", { time: within }) : t("stats.anyWin")),
  );
}

/** @param {Statistics} stats */
function chart({ recent, accuracy }) {
  const highest = Math.max(...recent.map(({ score }) => score), 1);
  const scale = el("small", { "aria-hidden": "true" }, highest);
  const keys = ["chartKey", accuracy !== null && "accuracyKey"];
  const sentences = keys.filter(Boolean).map((key) => t(`stats.${key}`));
  return [
    el("div", "scores", scale, el("ol", "", ...recent.map((game) => column(game, highest)))),
    el("p", "soft", sentences.join(" ")),
  ];
}

/** @type {(game: RecentGame, highest: number) => HTMLElement} */
function column({ score, elapsed, won, medal: earned, accuracy }, highest) {
  const outcome = earned ?? (won ? "won" : "lost");
  const kind = elapsed === null ? "untimed" : "game";
  const words = [t(`stats.${kind}.${outcome}`, { score, time: elapsed })];
  const bar = el("span", { class: "score-bar", "data-outcome": outcome });
  bar.style.height = `${Math.max((100 * score) / highest, 4)}%`;
  const dot = accuracy !== null && el("span", "accuracy-dot");
  if (dot) {
    dot.style.bottom = `${accuracy}%`;
    words.push(t("stats.gameAccuracy", { share: percent(accuracy) }));
  }
  const title = words.join(" ");
  return el("li", { title }, bar, dot, el("span", "unseen", title));
}
