// This deal's number and link, and the ways to open another.

import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { say, t } from "../base/text.js";
import { openScreen } from "../bridge/screens.js";
import { Dialog, query } from "./frame.js";
import { aside, copy, entry, heading, linkTo } from "./parts.js";

export function openDeals() {
  return new Dialog("deals", t("games.chosen"), content).open();
}

/** @param {string | undefined} present */
async function rulesChoice(present) {
  /** @type {GamesView} */
  const { main, fairHard, more, own } = await query({ type: "games" });
  const games = [...main, ...more, fairHard, ...own].filter(({ mode }) => mode !== "practice");
  const chosen = games.some(({ mode }) => mode === present) ? present : "classic";
  const options = games.map(({ mode, title }) =>
    el("option", { value: mode, selected: mode === chosen }, say(title)),
  );
  return el("select", { name: "rules" }, ...options);
}

/** @param {Dialog} dialog */
async function content(dialog) {
  const game = state.view?.table.game;
  const rules = await rulesChoice(game?.mode);
  /** @param {EngineRequest} request */
  const go = async (request) => (await dialog.request(request)) && dialog.close();
  const link = el("input", { type: "text", name: "address", readonly: true });
  link.value = linkTo(game?.dealLink ?? "");
  const copyLink = button(t("share.copy"), "link", () => copy(dialog, link), {
    "data-action": "copy",
  });
  const typeDeck = () =>
    query({ type: "solver", do: "rules", mode: rules.value }).then(() => openScreen("solver"));
  return [
    game?.number ? heading("deals.number", { number: game.number }) : heading("deals.typed"),
    el("div", "entry", el("label", "field", t("deals.link"), link), copyLink),
    heading("deals.another"),
    aside("deals.practice"),
    el("label", "field", t("deals.rules"), rules),
    entry("number", { inputmode: "numeric" }, (number) =>
      go({ type: "chosen", mode: rules.value, number }),
    ),
    entry("link", { inputmode: "url" }, (pasted) => go({ type: "link", pasted })),
    button(t("solver.door"), "cards", typeDeck, { "data-action": "deck" }),
  ];
}
