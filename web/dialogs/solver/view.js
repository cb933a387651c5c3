// What the Solver shows: its tools, a picture of the table, and beside it a keypad or the moves.

import { keyed } from "lit-html/directives/keyed.js";
import { cardBack } from "../../art/cards.js";
import { SUITS } from "../../art/glyphs.js";
import { percent, say, t } from "../../base/text.js";
import { art, button, html, oneOf, PRIMARY } from "../parts.js";
import { voice } from "./reader.js";
import { openCounts, openGoal, openRules, openText } from "./sheets.js";

/** @typedef {import("./index.js").SolverScreen} Screen */

export const RANKS = [..."A23456789TJQK"];
const CARDS_IN_A_RUN = 12;

/** @param {string} suit */
const pip = (suit) => html`
  <svg class="face pip suit-${suit}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d="M0 0${SUITS[suit]}" />
  </svg>`;

/**
 * A button that sends its own name.
 * @param {Screen} screen
 * @param {string} name
 * @param {{kind?: string, icon?: string, label?: string, off?: boolean, click?: () => unknown}} options
 */
function control(screen, name, { icon, label = name, click = () => screen.ask(name), ...rest }) {
  return button(t(`solver.do.${label}`), icon ?? null, click, { ...rest, key: `solver-${name}` });
}

/** @param {Screen} screen Undo is last, where no change of the others can move it. */
export function tools(screen) {
  const { stage, deck, offers } = screen.view;
  /** @type {(name: string, icon: string, click?: () => unknown) => unknown} */
  const tool = (name, icon, click) =>
    control(screen, name, { kind: "head", icon, click, off: !click && !offers.includes(name) });
  return html`
    ${deck ? tool("play", "play", () => screen.playDeck()) : stage !== "line" && tool("shot", "picture", () => screen.screenshot.picker.click())}
    ${stage === "cards" ? tool("clear", "trash") : tool("restart", "restart")}
    ${stage === "cards" ? tool("text", "copy", () => openText(screen)) : tool("edit", "cards")}
    ${tool("restore", "undo")}`;
}

/** @param {Screen} screen */
export function table(screen) {
  const { stage, picture, modeTitle, goal, hasStock } = screen.view;
  const showsPiles = hasStock && stage !== "cards";

  /** @param {SolverCard} card */
  const tile = ({ place, face: [rank, suit], face, state, mark, label }) => html`
    <button type="button" class="tile" data-key="place-${place}" data-face=${face}
      data-state=${state} data-mark=${mark} aria-label=${say(label)}
      aria-current=${mark === "cursor" && "true"} tabindex=${mark === "cursor" ? 0 : -1}
      @click=${() => screen.ask("point", { place })}>
      ${state === "down" && art(cardBack)}
      <b class=${suit && `face suit-${suit}`}>${rank && t(`shortRank.${rank}`)}</b>
      ${suit && pip(suit)}
    </button>`;

  /** @type {(name: string, caption: string, title: Message, open: (screen: Screen) => unknown) => unknown} */
  const chip = (name, caption, title, open) => html`
    <button type="button" class="chip ${name}-chip" data-key="solver-${name}"
      aria-haspopup="dialog" @click=${() => open(screen)}>
      <small>${caption}</small> <span class="label">${say(title)}</span>
    </button>`;

  /** @param {"stock" | "waste"} name */
  const pile = (name) => html`
    <div class="pile">
      <div class="heap">${picture[name].map(tile)}</div>
      <small>${t(`solver.${name}Count`, { count: picture[`${name}Count`] })}</small>
    </div>`;

  /** @type {(name: "stock" | "waste", link?: unknown) => unknown} */
  function spread(name, link) {
    const cards = picture[name];
    const runs = Array.from({ length: Math.ceil(cards.length / CARDS_IN_A_RUN) }, (_, run) =>
      cards.slice(run * CARDS_IN_A_RUN, (run + 1) * CARDS_IN_A_RUN),
    );
    return html`
      <div class="caption across apart"><small>${cards.length ? t(`solver.${name}`) : ""}</small>${link}</div>
      ${runs.map((run) => html`<div class="run">${run.map(tile)}</div>`)}`;
  }

  const tiers = picture.rows.map(({ shape, cards }, at) => {
    const isLast = picture.rows[at + 1]?.shape !== shape;
    return html`<div class="tier ${isLast ? "last" : ""}">${cards.map(tile)}</div>`;
  });
  const across = Math.max(...picture.rows.map(({ cards }) => cards.length));
  const counts = control(screen, "counts", { kind: "link", click: () => openCounts(screen) });
  return html`
    <div class="picture" role="group" aria-label=${t("solver.table")}
      data-flat-top=${picture.rows[0].cards.length > 1 && (showsPiles ? "piles" : "chips")}
      .style=${`--across:${across};--rows:${tiers.length}`}>
      ${showsPiles ? html`<div class="piles">${pile("stock")}${pile("waste")}</div>` : chip("rules", t("solver.rules"), modeTitle, openRules)}
      ${chip("goal", say(goal.caption), goal.title, openGoal)}
      <small class="pass">${showsPiles ? t("solver.pass", { number: picture.passNumber }) : ""}</small>
      ${tiers}
      ${!showsPiles && picture.waste.length > 0 && spread("waste")}
      ${!showsPiles && hasStock && spread("stock", counts)}
    </div>`;
}

/** @type {(screen: Screen, runs: SolverRun[]) => unknown} A tap on a run shows it on the table. */
export function overview(screen, runs) {
  /** @param {BriefCard} card */
  const card = ({ rank, where }) =>
    html`<span><b>${t(`shortRank.${rank}`)}</b>${where && html`<small>${say(where)}</small>`}</span>`;
  return html`<ol class="runs" .style=${`--half:${Math.ceil(runs.length / 2)}`} aria-label=${t("solver.steps")}>${runs.map(
    ({ id, turn, removals, done }) => html`<li ?data-done=${done}>
      <button type="button" data-key="run-${id}" @click=${() => screen.ask("choose", { id })}>
        ${turn && html`<i>${say(turn)}</i>`}
        ${removals.map((cards) => html`<span class="removal">${cards.map(card)}</span> `)}
      </button></li>`,
  )}</ol>`;
}

/** @param {SolverStep} step */
export const isNow = ({ state }) => state === "now";

/** @param {SolverView} view */
export function spokenStep({ steps }) {
  const now = steps.find(isNow);
  return now ? [now.text, ...now.notes].map(say).join(". ") : "";
}

/** @type {(screen: Screen, refusal?: Message) => unknown} */
export function panel(screen, refusal) {
  const { stage, sentences, outlook, steps, keys, offers, other, overview, goneCounts } =
    screen.view;
  const isAsking = goneCounts.length > 0;
  const isLost = offers.includes("check");

  /** @param {SolverStep} step The arrow keys go through a line, so only one step is a tab stop. */
  const step = ({ id, text, notes, odds, state }) => html`
    <li data-state=${state}>
      <button type="button" data-key="step-${id}" aria-current=${state === "now" && "step"}
        tabindex=${stage === "line" && state !== "now" ? -1 : 0}
        @click=${() => screen.ask("choose", { id })}>
        <b>${say(text)}</b> ${odds !== null && html`<i>${percent(odds)}</i>`}
        <small>${notes.map((note) => html`<span>${say(note)}</span> `)}</small>
      </button>
    </li>`;

  /** @param {string} rank */
  const rankKey = (rank) => html`
    <button type="button" class="key" data-key="rank-${rank}" aria-label=${t(`rank.${rank}`)}
      aria-disabled=${!keys.ranks.includes(rank) && "true"}
      @click=${() => screen.ask("rank", { rank })}>${t(`shortRank.${rank}`)}</button>`;

  /** @param {string} suit */
  const suitKey = (suit) => html`
    <button type="button" class="key suit" data-key="suit-${suit}" aria-label=${t(`suit.${suit}`)}
      title=${t("solver.suits")} aria-pressed=${String(keys.suit === suit)}
      aria-disabled=${!keys.suits.includes(suit) && "true"}
      @click=${() => screen.ask("suit", { suit })}>${pip(suit)}</button>`;

  /** @param {number} count */
  const goneKey = (count) =>
    button(String(count), null, () => screen.ask("goneCount", { count }), { key: `gone-${count}` });

  const eraseKey = html`
    <button type="button" class="key plain" data-key="solver-erase" @click=${() => screen.ask("erase")}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" width="24" height="24" fill="none"
        stroke="currentColor" stroke-width="1.8" stroke-linejoin="round">
        <path d="M8 5h13v14H8l-6-7zM11.5 9l6 6m0-6-6 6" />
      </svg>
      <span class="label">${t("solver.do.erase")}</span>
    </button>`;
  const start = offers.includes("along") ? "along" : "solve";
  const typing = html`
    ${[..."cdhs"].map(suitKey)} ${control(screen, "gone", { kind: "key word" })}
    ${control(screen, "solve", { kind: PRIMARY, label: start, off: !offers.includes(start) })}`;
  const next = stage === "along" ? "made" : "next";
  const goesOn = !overview && offers.includes("next") && !(stage === "along" && outlook === "good");
  const isWaiting =
    outlook === "searching" || (stage === "along" && keys.ranks.length > 0 && outlook === "open");
  const nextBoard = control(screen, "nextBoard", {
    kind: goesOn || isWaiting ? "button" : PRIMARY,
  });
  const canListen = stage === "line" && offers.includes("next") && voice();
  const listening = html`${oneOf("pace", ["slow", "medium", "fast"])}
    ${control(screen, "hush", { kind: PRIMARY, click: () => screen.listen(false) })}`;
  const stepping = html`
    ${canListen && control(screen, "listen", { kind: "plain", icon: "speaker", click: () => screen.listen(true) })}
    ${!overview && control(screen, "back", { off: !offers.includes("back") })}
    ${offers.includes("overview") && control(screen, "overview", { label: overview ? "oneByOne" : "overview" })}
    ${(stage === "along" || !(goesOn || isWaiting)) && nextBoard}
    ${(goesOn || isWaiting) && control(screen, "next", { kind: PRIMARY, label: next, off: !goesOn })}`;

  return html`
    <div class="side">
      <p class="status" role="status" data-outlook=${refusal ? "bad" : outlook}
        >${(refusal ? [refusal] : sentences).map(say).join(" ")}</p>
      ${other && button(say(other), null, () => screen.ask("other"), { kind: "link", key: "solver-other" })}
      <p class="unseen" role="status">${!screen.reader.on && spokenStep(screen.view)}</p>
      <ol class="steps" aria-label=${t("solver.steps")} ?hidden=${overview || isAsking || (stage !== "along" && !steps.length)}>
        ${steps.map((each) => keyed(each.id, step(each)))}
      </ol>
      <div class="check" ?hidden=${!isLost}>
        <p class="soft">${t("solver.check")}</p>
        <div class="row minor">
          ${control(screen, "checkRules", { click: () => openRules(screen) })}
          ${control(screen, "checkCards", { click: () => screen.ask("edit") })}
          ${control(screen, "points", {})}
        </div>
      </div>
      <div class="keypad" role="group" aria-label=${t("solver.keypad")} ?hidden=${stage === "line" || isAsking}>
        ${RANKS.map(rankKey)}
        ${stage === "cards" && eraseKey}
      </div>
      <div class="keybar">
        ${stage === "cards" ? typing : isAsking ? goneCounts.map(goneKey) : screen.reader.on ? listening : stepping}
      </div>
    </div>`;
}
