// Beside the picture: what the Solver says, its list of moves, the keypad and the main buttons.

import { el, fill, set, write } from "../../base/dom.js";
import { percent, say, t } from "../../base/text.js";
import { ALL_RANKS, arrange, control, enable, eraseMark, rankKey, suitMark } from "./pieces.js";

/**
 * @param {SolverAsk} ask
 * @param {() => unknown} openRules
 */
export function makePanel(ask, openRules) {
  const status = el("p", { class: "status", role: "status" });
  const spoken = el("p", { class: "unseen", role: "status" }); // the step that has come up
  const list = el("ol", { class: "steps", "aria-label": t("solver.steps") });
  const check = el(
    "div",
    "check",
    el("p", "soft", t("solver.check")),
    el(
      "div",
      "row minor",
      control("checkRules", null, openRules),
      control("checkCards", null, () => ask("edit")),
      control("points", null, () => ask("goal", { goal: "challenge" })),
    ),
  );
  const ranks = ALL_RANKS.map((rank) => rankKey(rank, () => ask("rank", { rank })));
  const erase = control("erase", null, () => ask("erase"), "key plain");
  erase.prepend(eraseMark());
  const keypad = el("div", { class: "keypad", role: "group", "aria-label": t("solver.keypad") });
  fill(keypad, ...ranks, erase);
  const suits = [..."cdhs"].map((suit) => {
    const attributes = { type: "button", class: "key suit", "data-key": `suit-${suit}` };
    const label = { "aria-label": t(`suit.${suit}`), title: t("solver.suits") };
    const click = () => ask("suit", { suit });
    return el("button", { ...attributes, ...label, "data-suit": suit, click }, suitMark(suit));
  });
  const gone = control("gone", null, () => ask("gone"), "key word");
  const solve = control("solve", null, () => ask("solve"), "button primary");
  const back = control("back", "previous", () => ask("back"));
  const next = control("next", null, () => ask("next"), "button primary");
  const bar = el("div", "keybar");
  const element = el("div", "side", status, spoken, list, check, keypad, bar);
  let drawn = "";

  /** @param {SolverStep} step */
  function item({ id, text, notes, odds }) {
    const click = () => ask("choose", { id });
    const places = el("small", "", ...notes.flatMap((note) => [el("span", "", say(note)), " "]));
    const parts = [el("b", "", say(text)), " ", odds !== null && el("i", "", percent(odds)), " "];
    const attributes = { type: "button", "data-key": `step-${id}`, click };
    return el("li", "", el("button", attributes, ...parts, places));
  }

  /** @type {(steps: SolverStep[], isLine: boolean) => void} */
  function paintSteps(steps, isLine) {
    const content = JSON.stringify(steps.map(({ state, ...rest }) => rest));
    const isNew = content !== drawn;
    if (isNew) fill(list, ...steps.map(item));
    drawn = content;
    steps.forEach(({ state }, at) => {
      const row = /** @type {HTMLElement} */ (list.children[at]);
      const hasCome = state === "now" && (isNew || row.dataset.state !== state);
      const tabindex = isLine && state !== "now" && -1; // the arrow keys go through a line
      set(row, { "data-state": state });
      set(row.children[0], { "aria-current": state === "now" && "step", tabindex });
      if (hasCome) list.scrollTop = row.offsetTop - Math.max(0, list.clientHeight / 3 - 44);
    });
    const now = steps.find(({ state }) => state === "now");
    write(spoken, now ? [now.text, ...now.notes].map(say).join(". ") : "");
  }

  /** @type {(view: SolverView, refusal?: Message) => void} */
  function paint({ stage, sentences, outlook, steps, keys, offers, goal }, refusal) {
    write(status, (refusal ? [refusal] : sentences).map(say).join(" "));
    set(status, { "data-outlook": refusal ? "bad" : outlook });
    list.hidden = stage === "cards" || (stage === "line" && !steps.length);
    check.hidden = !offers.includes("check") || goal !== "shortest";
    bar.hidden = !check.hidden && !offers.includes("back");
    keypad.hidden = stage === "line";
    erase.hidden = stage !== "cards";
    paintSteps(steps, stage === "line");
    ranks.forEach((key, at) => void enable(key, keys.ranks.includes(ALL_RANKS[at])));
    for (const key of suits) {
      enable(key, keys.suits.includes(key.dataset.suit ?? ""));
      set(key, { "aria-pressed": String(keys.suit === key.dataset.suit) });
    }
    write(solve.children[0], t(offers.includes("along") ? "solver.do.along" : "solver.do.solve"));
    write(next.children[0], t(stage === "along" ? "solver.do.made" : "solver.do.next"));
    enable(solve, offers.includes("solve") || offers.includes("along"));
    enable(back, offers.includes("back"));
    enable(next, offers.includes("next"));
    arrange(bar, stage === "cards" ? [...suits, gone, solve] : [back, next]);
  }

  return { element, paint };
}
