// The Play screen: every way to start a game.

import { say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { heading, html, optionsOf, strip, threeStars } from "./parts.js";

/** @type {Record<string, string>} */
const PICTURES = { journey: "map", puzzles: "puzzle" };

export function openPlay() {
  return new Dialog("play", t("games.title"), content).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  const { today, exercises, modes, doors, more } = await query({ type: "games" });
  const names = more.map(({ press }) => say(press.label));
  return html`
    <div class="column">
      ${heading("play.today")}${tiles(today, dialog, "halves today")}${tiles(exercises, dialog)}
    </div>
    <div class="column">
      ${tiles(modes, dialog)}${tiles(doors, dialog, "halves")}
      <details class="more-games" data-action="more" ?open=${more.some(({ current }) => current)}>
        <summary>${t("games.more")} <small>${names.join(" · ")}</small></summary>
        ${tiles(more, dialog)}
      </details>
    </div>`;
}

/** @type {(all: Tile[], dialog: Dialog, kind?: string) => unknown} */
export const tiles = (all, dialog, kind = "modes") =>
  html`<div class=${kind}>${all.map((each) => tile(each, dialog))}</div>`;

/** @type {(tile: Tile, dialog: Dialog) => unknown} */
function tile({ press, line, tags, stars, current, mode, beside, deals }, dialog) {
  const earned =
    stars !== null &&
    html`<span class="stars" role="img" aria-label=${t("games.stars", { count: stars })}
      >${threeStars(stars)}</span>`;
  return html`<div class="offer">
    <button type="button" class=${line ? "mode" : "mode brief"} data-choose-mode=${mode} data-action=${press.action}
      aria-current=${current && "true"} @click=${() => dialog.follow(press)}>
      <b>${say(press.label)}</b> ${earned} <span class="tag">${tags.map(say).join(" · ")}</span>
      ${line && html`<small>${say(line)}</small>`}
    </button>
    ${beside && dialog.offer(beside, PICTURES[beside.action], "aside-tile")}
    ${deals && dealLevels(deals, dialog)}
  </div>`;
}

/** @type {(deals: Options, dialog: Dialog) => unknown} Folded, so that a newcomer meets one scale. */
function dealLevels(deals, dialog) {
  const { options, chosen, requestOf } = optionsOf(deals);
  /** @param {string} value */
  const choose = (value) => dialog.request(requestOf(value));
  return html`<details data-action="difficulty"><summary>${say(deals.label)}</summary>
    ${strip("difficulty", options, chosen, choose, say(deals.label))}</details>`;
}
