// How to play. Its sections are whatever the catalogue holds under `help.`.

import { cardFace } from "../art/cards.js";
import { el } from "../base/dom.js";
import { cardName, keysUnder, t } from "../base/text.js";
import { Dialog } from "./frame.js";
import { aside, heading } from "./parts.js";

export function openHelp() {
  return new Dialog("help", t("menu.help"), content).open();
}

/** @type {(tag: "ol" | "ul", prefix: string) => HTMLElement} */
const list = (tag, prefix) =>
  el(tag, "prose", ...keysUnder(prefix).map((key) => el("li", "", t(key))));

/** @param {string} move */
function example(move) {
  const cards = move.split("+");
  const label = cards.map(cardName).join(", ");
  const faces = cards.map((card) => el("span", "mini", cardFace(card)));
  return el("span", { role: "img", "aria-label": label }, ...faces);
}

function content() {
  const questions = keysUnder("help.ask.").map((key) =>
    el("details", "", el("summary", "", t(key)), el("p", "", t(key.replace("ask", "answer")))),
  );
  const keys = keysUnder("help.key.").map((key) =>
    el("div", "", el("dt", "", el("kbd", "", t(key))), el("dd", "", t(key.replace("key", "does")))),
  );
  return [
    el("p", "", t("help.goal")),
    el("div", "examples", ...t("help.examples").split(" ").map(example)),
    list("ol", "help.step."),
    heading("help.tips"),
    list("ul", "help.tip."),
    heading("help.questions"),
    el("div", "", ...questions),
    heading("help.keys"),
    el("dl", "keys", ...keys),
    aside("help.about"),
    el("a", { href: "third-party-notices.txt", target: "_blank" }, t("help.notices")),
  ];
}
