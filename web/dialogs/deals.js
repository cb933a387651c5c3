// This deal's number and link, and the ways to open another.

import { state } from "../base/state.js";
import { say, t } from "../base/text.js";
import { linkTo } from "../bridge/addresses.js";
import { openScreen } from "../bridge/screens.js";
import { Dialog, query } from "./frame.js";
import { aside, button, copy, entry, heading, html, optionsOf, select } from "./parts.js";
import { pasteField } from "./share.js";

export function openDeals() {
  return new Dialog("deals", t("games.chosen"), content).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  const rules = await query({ type: "deals" });
  const { options, chosen, requestOf } = optionsOf(rules);
  const game = state.view?.table.game;
  const name = game?.number ? "deals.number" : "deals.typed";
  let request = requestOf(chosen);
  const picker = select("rules", options, chosen, (value) => {
    request = requestOf(value);
  });
  /** @param {EngineRequest} request */
  const go = async (request) => (await dialog.request(request)) && dialog.close();
  const typeDeck = () =>
    query({ type: "solver", do: "suggest", mode: request.mode }).then(() => openScreen("solver"));
  return html`
    <h3>${game?.level ? say(game.title) : t(name, { number: game?.number ?? 0 })}</h3>
    <div class="entry">
      <label class="field">${t("deals.link")}
        <input type="text" name="address" readonly .value=${linkTo(game?.dealLink ?? "")}></label>
      ${button(t("share.copy"), "link", () => copy(dialog), { action: "copy" })}
    </div>
    ${heading("deals.another")}${aside("deals.practice")}
    <label class="field">${say(rules.label)}${picker}</label>
    ${entry("number", "numeric", (number) => go({ type: "chosen", mode: request.mode, number }))}
    ${pasteField(dialog)}
    ${button(t("solver.door"), "cards", typeDeck, { action: "deck" })}`;
}
