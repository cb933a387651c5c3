// How to play: the rules on the table, then whatever the catalogue holds under `help.`.

import { cardFace } from "../art/cards.js";
import { el } from "../base/dom.js";
import { cardName, keysUnder, say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { aside, heading } from "./parts.js";

export function openHelp() {
  return new Dialog("help", t("menu.help"), content).open();
}

/** @type {(tag: "ol" | "ul", items: string[]) => HTMLElement} */
const list = (tag, items) => el(tag, "prose", ...items.map((text) => el("li", "", text)));

/** @param {string[]} cards */
function example(cards) {
  const label = cards.map((card) => cardName(card)).join(", ");
  const faces = cards.map((card) => el("span", "mini", cardFace(card)));
  return el("span", { role: "img", "aria-label": label }, ...faces);
}

async function content() {
  /** @type {HelpView} */
  const { title, goal, pairs, steps, scoring } = await query({ type: "help" });
  const questions = keysUnder("help.ask.").map((key) =>
    el("details", "", el("summary", "", t(key)), el("p", "", t(key.replace("ask", "answer")))),
  );
  const keys = keysUnder("help.key.").map((key) =>
    el("div", "", el("dt", "", el("kbd", "", t(key))), el("dd", "", t(key.replace("key", "does")))),
  );
  return [
    el("p", "", say(goal)),
    el("div", "examples", ...pairs.map(example)),
    heading("help.rules", { mode: title }),
    list("ol", steps.map(say)),
    heading("help.scoring"),
    list("ul", scoring.map(say)),
    heading("help.tips"),
    list(
      "ul",
      keysUnder("help.tip.").map((key) => t(key)),
    ),
    heading("help.questions"),
    el("div", "", ...questions),
    heading("help.keys"),
    el("dl", "keys", ...keys),
    aside("help.about"),
    el("a", { href: "third-party-notices.txt", target: "_blank" }, t("help.notices")),
  ];
}
