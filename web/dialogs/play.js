// The Play screen, the other games behind it, and a mode's options.

import { tilePicture } from "../art/tiles.js";
import { say, t } from "../base/text.js";
import { openScreen } from "../bridge/screens.js";
import { Dialog, query } from "./frame.js";
import { art, button, heading, html, optionsOf, strip, threeStars } from "./parts.js";

export function openPlay() {
  /** @param {Dialog} dialog */
  async function content(dialog) {
    const { today, exercises, modes, own } = await query({ type: "games" });
    const more = () => openScreen("more");
    return html`
      <div class="column">
        ${heading("play.today")}${tiles(today, dialog, "posters today")}${tiles(exercises, dialog, "posters")}
      </div>
      <div class="column">
        ${tiles(modes, dialog, "halves modes")}
        <div class="halves">${own.map((each) => tile({ ...each, line: null }, dialog))}
          ${button(t("games.more"), "games", more, { action: "more" })}</div>
      </div>`;
  }
  return new Dialog("play", t("games.title"), content).open();
}

export function openMore() {
  /** @param {Dialog} dialog */
  async function content(dialog) {
    const { more, doors } = await query({ type: "games" });
    return [tiles([...more, ...doors], dialog)];
  }
  return new Dialog("more", t("games.more"), content).open();
}

/** @type {(mode: string, title: string, under: Dialog) => unknown} */
function openOptions(mode, title, under) {
  /** @param {Dialog} dialog */
  async function content(dialog) {
    const { tiles: twins, deals } = await query({ type: "options", mode });
    const { options, chosen, requestOf } = optionsOf(deals);
    /** @param {string} value */
    const choose = (value) => dialog.request(requestOf(value));
    const leave = {
      /** @param {Choice} choice */
      follow(choice) {
        dialog.close();
        under.follow(choice);
      },
    };
    return html`${tiles(twins, leave)}
      <div class="one-of">${strip("difficulty", options, chosen, choose, say(deals.label))}</div>`;
  }
  return new Dialog("options", title, content, { over: true }).open();
}

/** @type {(all: Tile[], dialog: Pick<Dialog, "follow">, kind?: string) => unknown} */
export const tiles = (all, dialog, kind = "list") =>
  html`<div class=${kind}>${all.map((each) => tile(each, dialog))}</div>`;

/** @type {(tile: Tile, dialog: Pick<Dialog, "follow">) => unknown} */
function tile({ press, picture, line, tags, stars, current, mode, hasOptions }, dialog) {
  const earned =
    stars !== null &&
    html`<span role="img" aria-label=${t("games.stars", { count: stars })}>${threeStars(stars)}</span>`;
  const title = t("play.options", { mode: press.label });
  const options = () => openOptions(mode ?? "", title, /** @type {Dialog} */ (dialog));
  return html`<div class="offer">
    <button type="button" class="mode" data-choose-mode=${mode} data-action=${press.action}
      aria-current=${current && "true"} @click=${() => dialog.follow(press)}>
      ${picture && art(tilePicture, picture)}<b>${say(press.label)}${earned}</b>
      ${line && html`<small>${say(line)}</small>`} <span class="tag">${tags.map(say).join(" · ")}</span>
    </button>
    ${hasOptions && button(title, "settings", options, { kind: "plain", action: "options" })}
  </div>`;
}
