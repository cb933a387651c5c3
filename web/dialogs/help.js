// How to play: the rules on the table, then the chapters that rules/ has too.

import { cardFace } from "../art/cards.js";
import { cardName, keysUnder, say, t } from "../base/text.js";
import { addressOf, SITE_ROOT } from "../bridge/addresses.js";
import { Dialog, query } from "./frame.js";
import { aside, heading, html, items } from "./parts.js";

export function openHelp() {
  return new Dialog("help", t("menu.help"), content).open();
}

/** @param {string[]} cards */
const example = (cards) =>
  html`<span role="img" aria-label=${cards.map((card) => cardName(card)).join(", ")}
    >${cards.map((card) => html`<span class="mini">${cardFace(card)}</span>`)}</span>`;

/** @param {GuideChapter} chapter */
const chapter = ({ title, entries }) => html`
  <h3>${say(title)}</h3>
  <div>${entries.map(
    ({ title, text }) =>
      html`<details><summary>${say(title)}</summary><p>${say(text)}</p></details>`,
  )}</div>`;

/** @param {string} key */
const shortcut = (key) =>
  html`<div><dt><kbd>${t(key)}</kbd></dt><dd>${t(key.replace("key", "does"))}</dd></div>`;

async function content() {
  const { title, goal, pairs, steps, scoring, chapters } = await query({ type: "help" });
  const rulesPage = addressOf("rules", t("language"));
  return html`
    ${goal.map((each) => html`<p>${say(each)}</p>`)}
    <div class="examples">${pairs.map(example)}</div>
    ${heading("help.rules", { mode: title })}<ol class="prose">${items(steps.map(say))}</ol>
    ${heading("help.scoring")}<ul class="prose">${items(scoring.map(say))}</ul>
    <a href=${rulesPage}>${t("help.illustrated")}</a>
    ${chapters.map(chapter)}
    ${heading("help.keys")}<dl class="keys">${keysUnder("help.key.").map(shortcut)}</dl>
    ${aside("help.about")}
    <a href="${SITE_ROOT.href}third-party-notices.txt" target="_blank">${t("help.notices")}</a>`;
}
