// The Solver's sheets: its rules, its goal, the piles of a game under way, and pasted text.

import { button, el, set } from "../../base/dom.js";
import { t } from "../../base/text.js";
import { Dialog } from "../frame.js";
import { houseSwitches } from "../house.js";
import { aside, heading, row } from "../parts.js";
import { ALL_RANKS, control, rankKey } from "./pieces.js";

/** @typedef {import("../../base/dom.js").Child} Child */
/**
 * @typedef {object} Solver
 * @property {SolverView} view
 * @property {SolverAsk} ask
 */

const NAMED = ["easy", "normal", "hard", "traditional", "zen", "tut", "giza"];
const GOALS = ["shortest", "score", "challenge"];
const TEXT = "pyramid:solver-text";

/** @type {(name: string, content: (dialog: Dialog) => Child[] | Promise<Child[]>) => Promise<Dialog>} */
function sheet(name, content) {
  const options = { over: true, style: "screens" };
  const dialog = new Dialog(`solver-${name}`, t(`solver.${name}`), content, options);
  dialog.element.classList.add("solver");
  return dialog.open();
}

/** @param {Dialog} dialog */
const done = (dialog) => control("done", null, () => dialog.close(), "button primary");

/** @type {(key: string, title: string, line: string, chosen: boolean, click: () => unknown) => HTMLElement} */
function option(key, title, line, chosen, click) {
  const attributes = { type: "button", class: "mode", "data-key": key, click };
  const words = [el("b", "", title), " ", el("small", "", line)];
  return el("button", { ...attributes, "aria-current": chosen && "true" }, ...words);
}

/** @param {Solver} solver */
export const openRules = (solver) =>
  sheet("rules", async (dialog) => {
    /** @param {string} mode */
    const choose = (mode) => solver.ask("rules", { mode }).then(() => dialog.redraw());
    const { mode, room } = solver.view;
    const named = NAMED.map((each) =>
      button(t(`mode.${each}`), null, () => choose(each), {
        "data-key": each,
        "aria-current": each === mode && "true",
      }),
    );
    const classic = t("solver.rules.classic");
    return [
      option("classic", t("mode.classic"), classic, mode === "classic", () => choose("classic")),
      // The switches are about a stock, and so say nothing of a game without one.
      room ? heading("solver.rules.own") : aside(`mode.${mode}.line`),
      room > 0 && (await houseSwitches(mode, choose)),
      heading("solver.rules.named"),
      el("div", "row minor", ...named),
      done(dialog),
    ];
  });

/** @param {Solver} solver */
export const openGoal = (solver) =>
  sheet("goal", (dialog) => {
    /** @param {string} goal */
    const choose = (goal) => solver.ask("goal", { goal }).then(() => dialog.close());
    const { goal } = solver.view;
    const goals = GOALS.map((each) => {
      const [title, line] = [t(`solver.goal.${each}`), t(`solver.goal.${each}.line`)];
      return option(each, title, line, each === goal, () => choose(each));
    });
    const ranks = ALL_RANKS.map((rank) => {
      const key = rankKey(rank, () => choose(`rank:${rank}`));
      set(key, { "aria-pressed": String(goal === `rank:${rank}`) });
      return key;
    });
    const label = { class: "keypad", role: "group", "aria-label": t("solver.goal.anyRank") };
    return [
      el("div", "modes", ...goals),
      heading("solver.goal.anyRank"),
      el("div", label, ...ranks),
    ];
  });

/** @param {Solver} solver */
export const openCounts = (solver) =>
  sheet("counts", (dialog) => {
    const { picture, room, passes } = solver.view;
    /** @type {(name: string, value: number, least: number, most: number) => HTMLElement} */
    function count(name, value, least, most) {
      const options = Array.from({ length: Math.max(most, value) - least + 1 }, (_, at) =>
        el("option", { selected: least + at === value }, least + at),
      );
      const change = () =>
        solver.ask("counts", { [name]: Number(select.value) }).then(() => dialog.redraw());
      /** @type {HTMLSelectElement} */
      const select = el("select", { name, "data-key": name, change }, ...options);
      return el("label", "one-of", t(`solver.counts.${name}`), select);
    }
    return [
      aside("solver.counts.help"),
      count("waste", picture.wasteCount, 0, room),
      count("stock", picture.stockCount, 0, room - picture.wasteCount),
      count("pass", picture.passNumber, 1, passes ?? picture.passNumber + 1),
      done(dialog),
    ];
  });

/** @param {string} [text] to keep. A deck is slow to type, so it outlives the sheet and a reload. */
function keptText(text) {
  try {
    if (text !== undefined) sessionStorage.setItem(TEXT, text);
    return sessionStorage.getItem(TEXT) ?? "";
  } catch {
    return "";
  }
}

/** @type {(show: (view: SolverView) => void, pasted?: string) => Promise<Dialog>} */
export const openText = (show, pasted) =>
  sheet("text", (dialog) => {
    /** @type {HTMLTextAreaElement} */
    const text = el("textarea", {
      name: "deck",
      rows: 5,
      spellcheck: "false",
      autocapitalize: "off",
      autocorrect: "off",
      placeholder: t("solver.text.example"),
      input: () => keptText(text.value),
    });
    text.value = keptText(pasted) || (pasted ?? "");
    const topLast = el("input", { type: "checkbox", name: "top-last" });
    /** @param {boolean} anyway */
    async function read(anyway) {
      const details = { text: text.value, topLast: topLast.checked, anyway };
      const reply = await dialog.request({ type: "solver", do: "text", ...details });
      correct.hidden = anyway || !text.value.trim();
      if (!reply) return;
      dialog.close();
      show(/** @type {SolverView} */ (reply.answer));
    }
    const correct = control("anyway", null, () => read(true));
    correct.hidden = true;
    return [
      el("label", "field", t("solver.text.label"), text),
      el("label", "toggle", el("span", "", t("solver.text.topLast")), topLast),
      row(
        correct,
        control("read", null, () => read(false), "button primary"),
      ),
      aside("solver.text.help"),
    ];
  });
