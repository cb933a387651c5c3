// The Play screen: every way to start a game.

import { icon } from "../art/icons.js";
import { button, el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { openScreen } from "../bridge/screens.js";
import { Dialog, query } from "./frame.js";
import { strip } from "./parts.js";

/** @typedef {import("../base/dom.js").Child} Child */

const LEVELS = ["any", "gentle", "fair", "tough"];

export function openPlay() {
  return new Dialog("play", t("games.title"), content, { style: "screens" }).open();
}

/**
 * @param {string} title
 * @param {string} line what it is
 * @param {import("../base/dom.js").Attributes} attributes
 * @param {Child[]} tags
 */
function tile(title, line, attributes, ...tags) {
  const name = el("b", "", title, attributes["aria-current"] && icon("check"));
  const parts = [name, " ", el("span", "tag", ...tags), " ", el("small", "", line)];
  return el("button", { type: "button", class: "mode", ...attributes }, ...parts);
}

/** @param {number} earned */
function threeStars(earned) {
  const stars = [1, 2, 3].map((star) => icon(star <= earned ? "starFilled" : "star"));
  const label = t("games.stars", { count: earned });
  return el("span", { class: "stars", role: "img", "aria-label": label }, ...stars);
}

/** @type {(entry: HTMLElement, screen: string, picture: string, label: string) => HTMLElement} */
function withScreen(entry, screen, picture, label) {
  const attributes = { class: "item beside", "data-action": screen };
  const opener = button(t(label), picture, () => openScreen(screen), attributes);
  return el("div", "with-screen", entry, opener);
}

/** @param {Dialog} dialog */
async function content(dialog) {
  /** @type {GamesView} */
  const { daily, journey, main, fairHard, more, own, deals } = await query({ type: "games" });

  /** @type {(entry: GameEntry, ...tags: Child[]) => HTMLElement} */
  const game = ({ mode, title, line, current, underWay }, ...tags) =>
    tile(
      say(title),
      say(line),
      {
        "data-choose-mode": mode,
        "aria-current": current && "true",
        click: dialog.leaveAnd("mode", { mode }),
      },
      ...(tags.length ? tags : [underWay && t("games.underWay")]),
    );
  /** @type {(screen: string, key: string) => HTMLElement} */
  const door = (screen, key) =>
    tile(t(key), t(`${key}.line`), { "data-action": screen, click: () => openScreen(screen) });

  const streak = daily.streak > 0 && t("games.streak", { count: daily.streak });
  const nextLevel = tile(
    t("games.journey"),
    say(journey.line),
    {
      "data-action": "next-level",
      "aria-current": journey.current && "true",
      click: journey.level
        ? dialog.leaveAnd("level", { number: journey.level })
        : () => openScreen("journey"),
    },
    journey.stars > 0 && t("games.stars", { count: journey.stars }),
  );
  const winnable = button(
    say(fairHard.title),
    "check",
    dialog.leaveAnd("mode", { mode: fairHard.mode }),
    {
      class: "item beside",
      title: say(fairHard.line),
      "data-choose-mode": fairHard.mode,
      "aria-current": fairHard.current && "true",
    },
  );
  const moreGames = el(
    "details",
    { open: more.some(({ current }) => current), "data-action": "more" },
    el("summary", "", t("games.more"), " ", el("small", "", more.map(named).join(" · "))),
    el("div", "modes", ...more.map((entry) => game(entry)), door("deals", "games.chosen")),
  );
  return [
    el(
      "div",
      "modes",
      withScreen(
        game(daily, streak, threeStars(daily.stars)),
        "daily",
        "calendar",
        "games.calendar",
      ),
      withScreen(nextLevel, "journey", "map", "games.map"),
      ...main.map((entry) =>
        entry.mode === "hard" ? el("div", "with-screen", game(entry), winnable) : game(entry),
      ),
      ...own.map((entry) => game(entry)),
    ),
    moreGames,
    door("house", "games.house"),
    deals && dealLevels(deals, dialog),
  ];
}

/** @param {GameEntry} entry */
const named = ({ title }) => say(title);

/** @type {(deals: DealChoice, dialog: Dialog) => HTMLElement} */
function dealLevels({ mode, title, level }, dialog) {
  const label = t("games.deals", { mode: title });
  /** @type {[string, string][]} */
  const options = LEVELS.map((each) => [each, t(`difficulty.${each}`)]);
  const levels = strip("difficulty", label, options, level, (chosen) =>
    dialog.request({ type: "difficulty", mode, level: chosen }),
  );
  return el("div", "labelled", el("span", { "aria-hidden": "true" }, label), levels);
}
