// This deal's number and link, and the ways to open another.

import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { openDeck } from "./deck.js";
import { Dialog } from "./frame.js";
import { aside, copy, entry, heading, linkTo, rulesStrip } from "./parts.js";

export function openDeals() {
  return new Dialog("deals", t("menu.deals"), content).open();
}

/** @param {Dialog} dialog */
function content(dialog) {
  const game = state.view?.table.game;
  const rules = rulesStrip();
  /** @param {EngineRequest} request */
  const go = async (request) => (await dialog.request(request)) && dialog.close();
  const link = el("input", { type: "text", name: "address", readonly: true });
  link.value = linkTo(game?.dealLink ?? "");
  const copyLink = button(t("share.copy"), "link", () => copy(dialog, link), {
    "data-action": "copy",
  });
  return [
    game?.number ? heading("deals.number", { number: game.number }) : heading("deals.typed"),
    el("div", "entry", el("label", "field", t("deals.link"), link), copyLink),
    heading("deals.another"),
    aside("deals.practice"),
    rules.element,
    entry("number", { inputmode: "numeric" }, (number) =>
      go({ type: "chosen", mode: rules.mode, number }),
    ),
    entry("link", { inputmode: "url" }, (pasted) => go({ type: "link", pasted })),
    button(t("deck.title"), "cards", openDeck, { "data-action": "deck" }),
  ];
}
