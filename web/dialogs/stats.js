// What the player has earned, then a mode's statistics and recent games.

import { clockText, percent, say, t } from "../base/text.js";
import { openScreen } from "../bridge/screens.js";
import { Dialog, query } from "./frame.js";
import { storageMayLapse } from "./install.js";
import { aside, button, figure, heading, html, select } from "./parts.js";
import { prizes, standing } from "./progress.js";

export function openStats() {
  /** @type {string | undefined} */
  let mode;
  /** @param {string} chosen */
  function choose(chosen) {
    mode = chosen;
    dialog.render();
  }
  async function content() {
    const stats = await query({ type: "stats", mode });
    /** @type {import("./parts.js").Entries} */
    const modes = stats.modes.map((each) => [each.mode, say(each.title)]);
    const picker = select("mode", modes, stats.mode, choose, t("stats.mode"));
    return html`<div class="column">${stats.hasGap && tip("handover.gap", "backup.import")}${standing(stats.progress)}
        ${modes.length > 1 ? picker : html`<h3>${modes[0][1]}</h3>`}
        ${totals(stats)}${stats.recent.length ? finishedGames(stats) : aside("stats.none")}</div>
      <div class="column">${prizes(stats.progress)}${stats.groups.map(group)}</div>`;
  }
  const dialog = new Dialog("stats", t("stats.title"), content, { live: true });
  return dialog.open();
}

/** @type {(value: number | null, write?: (value: number) => string) => string} */
const shown = (value, write = String) => (value === null ? t("stats.noFigure") : write(value));

/** @type {(key: string, label: string) => unknown} It leads to saved copies. */
const tip = (key, label) =>
  html`<div class="tip"><p>${t(key)}</p>${button(t(label), null, () => openScreen("backup"))}</div>`;

/** @param {FigureGroup} own */
const group = ({ title, figures }) => html`<h3>${say(title)}</h3>
  <dl class="figures lesser">${figures.map(({ label, value }) => figure(label[0], value))}</dl>`;

/** @param {Statistics} stats */
function totals(stats) {
  const { present } = stats;
  return html`<dl class="figures">
    ${figure("stats.played", stats.played, present && "played")}
    ${figure("stats.wins", stats.wins, present && "wins")}
    ${figure("stats.winRate", shown(stats.winRate, percent))}
    ${figure("stats.streak", stats.streak, present && "streak")}
  </dl>`;
}

/** @param {Statistics} stats */
function finishedGames(stats) {
  const { timed, recent, accuracy } = stats;
  const highest = Math.max(...recent.map(({ score }) => score), 1);
  return html`
    <dl class="figures lesser">
      ${figure("stats.bestScore", shown(stats.bestScore))}
      ${figure("stats.averageScore", shown(stats.averageScore))}
      ${timed && figure("stats.bestTime", shown(stats.bestTime, clockText))}
      ${timed && figure("stats.averageTime", shown(stats.averageTime, clockText))}
      ${figure("stats.bestStreak", stats.bestStreak)}
      ${figure("stats.accuracy", shown(accuracy, percent))}
    </dl>
    ${timed && html`<dl class="figures lesser">${stats.medals.map(medalCount)}</dl>`}
    ${heading("stats.recent")}
    <div class="scores"><small aria-hidden="true">${highest}</small>
      <ol>${recent.map((game) => column(game, highest))}</ol></div>
    <p class="soft">${t("stats.chartKey")} ${accuracy !== null && t("stats.accuracyKey")}</p>
    ${stats.worthKeeping && storageMayLapse() && tip("stats.keep", "stats.keep.how")}`;
}

/** @param {MedalCount} earned */
const medalCount = ({ kind, count, within }) => html`
  <div><dt>${t(`medal.${kind}`)}<br>${within ? t("stats.within", { time: within }) : t("stats.anyWin")}</dt>
    <dd>${count}</dd></div>`;

/** @type {(game: RecentGame, highest: number) => unknown} */
function column({ score, elapsed, won, medal: earned, accuracy }, highest) {
  const outcome = earned ?? (won ? "won" : "lost");
  const kind = elapsed === null ? "untimed" : "game";
  const words = [t(`stats.${kind}.${outcome}`, { score, time: elapsed })];
  if (accuracy !== null) words.push(t("stats.gameAccuracy", { share: percent(accuracy) }));
  const height = `height: ${Math.max((100 * score) / highest, 4)}%`;
  return html`<li title=${words.join(" ")}>
    <span class="score-bar" data-outcome=${outcome} .style=${height}></span>
    ${accuracy !== null && html`<span class="accuracy-dot" .style=${`bottom: ${accuracy}%`}></span>`}
    <span class="unseen">${words.join(" ")}</span>
  </li>`;
}
