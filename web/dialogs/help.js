// How to play: the rules on the table, then whatever the catalogue holds under `help.`.

import { cardFace } from "../art/cards.js";
import { cardName, keysUnder, say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { aside, heading, html, items } from "./parts.js";

export function openHelp() {
  return new Dialog("help", t("menu.help"), content).open();
}

/** @param {string[]} cards */
const example = (cards) =>
  html`<span role="img" aria-label=${cards.map((card) => cardName(card)).join(", ")}
    >${cards.map((card) => html`<span class="mini">${cardFace(card)}</span>`)}</span>`;

/** @param {string} key */
const question = (key) =>
  html`<details><summary>${t(key)}</summary><p>${t(key.replace("ask", "answer"))}</p></details>`;

/** @param {string} key */
const shortcut = (key) =>
  html`<div><dt><kbd>${t(key)}</kbd></dt><dd>${t(key.replace("key", "does"))}</dd></div>`;

async function content() {
  /** @type {HelpView} */
  const { title, goal, pairs, steps, scoring } = await query({ type: "help" });
  return html`
    <p>${say(goal)}</p>
    <div class="examples">${pairs.map(example)}</div>
    ${heading("help.rules", { mode: title })}<ol class="prose">${items(steps.map(say))}</ol>
    ${heading("help.scoring")}<ul class="prose">${items(scoring.map(say))}</ul>
    ${heading("help.tips")}<ul class="prose">${items(keysUnder("help.tip.").map((key) => t(key)))}</ul>
    ${heading("help.questions")}<div>${keysUnder("help.ask.").map(question)}</div>
    ${heading("help.keys")}<dl class="keys">${keysUnder("help.key.").map(shortcut)}</dl>
    ${aside("help.about")}
    <a href="third-party-notices.txt" target="_blank">${t("help.notices")}</a>`;
}
