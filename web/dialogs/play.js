// The Play screen: every way to start a game.

import { icon } from "../art/icons.js";
import { say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { art, html, optionsOf, strip, threeStars } from "./parts.js";

/** @type {Record<string, string>} */
const PICTURES = { daily: "calendar", journey: "map", puzzles: "chart" };

export function openPlay() {
  return new Dialog("play", t("games.title"), content, { style: "screens" }).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  /** @type {GamesView} */
  const { today, tiles, more, last } = await query({ type: "games" });
  /** @param {Tile[]} section */
  const shown = (section) => section.map((each) => tile(each, dialog));
  const games = more.filter(({ mode }) => mode).map(({ title }) => say(title));
  return html`
    <div class="modes">${shown([...today, ...tiles])}</div>
    <details data-action="more" ?open=${more.some(({ current }) => current)}>
      <summary>${t("games.more")} <small>${games.join(" · ")}</small></summary>
      <div class="modes">${shown(more)}</div>
    </details>
    ${shown(last)}`;
}

/** @type {(tile: Tile, dialog: Dialog) => unknown} */
function tile({ title, line, tags, stars, current, mode, press, beside, deals }, dialog) {
  const earned =
    stars !== null &&
    html`<span class="stars" role="img" aria-label=${t("games.stars", { count: stars })}
      >${threeStars(stars)}</span>`;
  const main = html`<button type="button" class="mode" data-choose-mode=${mode}
    data-action=${press.action} aria-current=${current && "true"}
    @click=${() => dialog.follow(press)}>
    <b>${say(title)}${current && art(icon, "check")}</b>
    <span class="tag">${tags.map(say).join(" · ")}${earned}</span> <small>${say(line)}</small>
  </button>`;
  if (!beside) return [main, deals && dealLevels(deals, dialog)];
  return html`<div class="with-screen">${main}
    ${dialog.offer(beside, PICTURES[beside.action], "item beside")}</div>`;
}

/** @type {(deals: Options, dialog: Dialog) => unknown} */
function dealLevels(deals, dialog) {
  const { options, chosen, requestOf } = optionsOf(deals);
  /** @param {string} value */
  const choose = (value) => dialog.request(requestOf(value));
  return html`<div class="labelled">${strip("difficulty", options, chosen, choose, say(deals.label))}</div>`;
}
