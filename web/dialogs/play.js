// The Play screen: every way to start a game.

import { icon } from "../art/icons.js";
import { say, t } from "../base/text.js";
import { openScreen } from "../bridge/screens.js";
import { Dialog, query } from "./frame.js";
import { art, button, html, strip, threeStars } from "./parts.js";

const LEVELS = ["any", "gentle", "fair", "tough"];

export function openPlay() {
  return new Dialog("play", t("games.title"), content, { style: "screens" }).open();
}

/** @type {(title: string, line: string, click: () => unknown, facts: {mode?: string, action?: string, current?: boolean}, tags?: unknown) => unknown} */
const tile = (title, line, click, { mode, action, current }, tags) => html`
  <button type="button" class="mode" data-choose-mode=${mode} data-action=${action}
    aria-current=${current && "true"} @click=${click}>
    <b>${title}${current && art(icon, "check")}</b>
    <span class="tag">${tags}</span> <small>${line}</small>
  </button>`;

/** @type {(screen: string, key: string) => unknown} */
const door = (screen, key) =>
  tile(t(key), t(`${key}.line`), () => openScreen(screen), { action: screen });

/** @type {(screen: string, picture: string) => unknown} */
const beside = (action, picture) =>
  button(t(`games.${picture}`), picture, () => openScreen(action), { kind: "item beside", action });

/** @param {Dialog} dialog */
async function content(dialog) {
  /** @type {GamesView} */
  const { daily, journey, main, fairHard, more, own, deals } = await query({ type: "games" });
  /** @param {GameEntry} entry */
  const choose = ({ mode }) => dialog.leaveAnd("mode", { mode });
  /** @type {(entry: GameEntry, tags?: unknown) => unknown} */
  const game = (entry, tags = entry.underWay && t("games.underWay")) =>
    tile(say(entry.title), say(entry.line), choose(entry), entry, tags);
  const today = html`${daily.streak > 0 && t("games.streak", { count: daily.streak })}
    <span class="stars" role="img" aria-label=${t("games.stars", { count: daily.stars })}
      >${threeStars(daily.stars)}</span>`;
  const nextLevel = tile(
    t("games.journey"),
    say(journey.line),
    journey.level
      ? dialog.leaveAnd("level", { number: journey.level })
      : () => openScreen("journey"),
    { action: "next-level", current: journey.current },
    journey.stars > 0 && t("games.stars", { count: journey.stars }),
  );
  const winnable = html`<button type="button" class="item beside" title=${say(fairHard.line)}
    data-choose-mode=${fairHard.mode} aria-current=${fairHard.current && "true"}
    @click=${choose(fairHard)}>${art(icon, "check")}<span class="label">${say(fairHard.title)}</span></button>`;
  return html`
    <div class="modes">
      <div class="with-screen">${game(daily, today)}${beside("daily", "calendar")}</div>
      <div class="with-screen">${nextLevel}${beside("journey", "map")}</div>
      ${[...main, ...own].map((entry) =>
        entry.mode === "hard"
          ? html`<div class="with-screen">${game(entry)}${winnable}</div>`
          : game(entry),
      )}
    </div>
    <details data-action="more" ?open=${more.some(({ current }) => current)}>
      <summary>${t("games.more")} <small>${more.map(({ title }) => say(title)).join(" · ")}</small></summary>
      <div class="modes">${more.map((entry) => game(entry))}${door("deals", "games.chosen")}</div>
    </details>
    ${door("house", "games.house")}${deals && dealLevels(deals, dialog)}`;
}

/** @type {(deals: DealChoice, dialog: Dialog) => unknown} */
const dealLevels = ({ mode, title, level }, dialog) =>
  html`<div class="labelled">${strip(
    "difficulty",
    LEVELS.map((each) => [each, t(`difficulty.${each}`)]),
    level,
    (chosen) => dialog.request({ type: "difficulty", mode, level: chosen }),
    t("games.deals", { mode: title }),
  )}</div>`;
