// The Solver's sheets: its rules, its goal, the piles of a game under way, and pasted text.

import { keyed } from "lit-html/directives/keyed.js";
import { say, t } from "../../base/text.js";
import { ofTab } from "../../bridge/seats.js";
import { Dialog } from "../frame.js";
import { houseSwitches } from "../house.js";
import { aside, button, field, heading, html, PRIMARY, row, select } from "../parts.js";

/** @typedef {import("./index.js").SolverScreen} Screen */

const TEXT = "solver-text"; // a deck is slow to type, so it outlives the sheet and a reload

/** @type {(name: string, content: Dialog["content"]) => Promise<Dialog>} */
function sheet(name, content) {
  const options = { over: true, style: "screens" };
  const dialog = new Dialog(`solver-${name}`, t(`solver.${name}`), content, options);
  dialog.element.classList.add("solver");
  return dialog.open();
}

/** @type {(name: string, click: () => unknown, kind?: string) => unknown} */
const control = (name, click, kind = PRIMARY) =>
  button(t(`solver.do.${name}`), null, click, { kind, key: `solver-${name}` });

/** @type {(all: SolverChoice[], kind: string, choose: (name: string) => unknown) => unknown[][]} Those with a line, and the rest. */
function choices(all, kind, choose) {
  /** @param {SolverChoice} choice */
  const choice = ({ name, title, line, chosen }) => html`
    <button type="button" class=${line ? "mode" : kind} data-key=${name}
      aria-current=${chosen && "true"} @click=${() => choose(name)}>
      ${line ? html`<b>${say(title)}</b> <small>${say(line)}</small>` : say(title)}
    </button>`;
  return [all.filter(({ line }) => line).map(choice), all.filter(({ line }) => !line).map(choice)];
}

/** @type {(screen: Screen, dialog: Dialog, details: SolverRequest) => Promise<SolverView | null | undefined>} A refusal shows in the sheet. */
async function change(screen, dialog, details) {
  const reply = await dialog.request({ type: "solver", ...details });
  if (reply?.answer) screen.show(reply.answer, true);
  await dialog.render();
  return reply?.answer;
}

/** @param {Screen} screen */
export const openRules = (screen) =>
  sheet("rules", async (dialog) => {
    /** @param {string} mode */
    const choose = (mode) => change(screen, dialog, { do: "rules", mode });
    const { mode, modes, hasStock } = screen.view;
    const [usual, named] = choices(modes, "button", choose);
    // The switches are about a stock, and so say nothing of a game without one.
    return html`${usual}
      ${hasStock ? [heading("solver.rules.own"), await houseSwitches(mode, choose)] : aside(`mode.${mode}.line`)}
      ${heading("solver.rules.named")}
      <div class="row minor">${named}</div>
      ${control("done", () => dialog.close())}`;
  });

/** @param {Screen} screen */
export function openGoal(screen) {
  /** @type {Record<string, string>} The figures that have been typed, until Python has them. */
  const typed = {};
  /** @param {Event} event */
  const type = (event) => Object.assign(typed, { [field(event).name]: field(event).value });
  return sheet("goal", (dialog) => {
    const { choices: offered, figures } = screen.view.goal;
    async function send() {
      const sent = { ...typed };
      if (!(await change(screen, dialog, { do: "challenge", ...sent }))) return false;
      for (const name in sent) if (typed[name] === sent[name]) delete typed[name];
      return true;
    }
    const [goals, ranks] = choices(
      offered,
      "key",
      async (goal) => (await send()) && change(screen, dialog, { do: "goal", goal }),
    );
    const fields = Object.entries(figures).map(
      ([name, value]) => html`<label class="field">${t(`solver.figure.${name}`)}
        <input type="text" name=${name} inputmode="numeric" autocomplete="off" .value=${String(value ?? "")}></label>`,
    );
    const body = html`<div class="list">${goals}</div>
      ${heading("solver.goal.anyRank")}
      <div class="keypad" role="group" aria-label=${t("solver.goal.anyRank")}>${ranks}</div>
      ${heading("solver.challenge")}<form class="challenge" @input=${type} @change=${send}>${fields}</form>
      ${aside("solver.challenge.help")}`;
    return { body, foot: control("done", async () => (await send()) && dialog.close()) };
  });
}

/** @param {Screen} screen */
export const openCounts = (screen) =>
  sheet("counts", (dialog) => {
    const fields = screen.view.counts.map(({ name, value, options }) => {
      /** @param {string} count */
      const choose = (count) => change(screen, dialog, { do: "counts", [name]: Number(count) });
      /** @type {import("../parts.js").Entries} */
      const entries = options.map((count) => [String(count), String(count)]);
      return html`<label class="one-of">${t(`solver.counts.${name}`)}
        ${select(name, entries, String(value), choose)}</label>`;
    });
    return [aside("solver.counts.help"), fields, control("done", () => dialog.close())];
  });

/** @param {Screen} screen */
export const openStockSize = (screen) =>
  sheet("stockSize", (dialog) => {
    const sizes = screen.view.stockCounts.map((stock) => {
      const choose = () => screen.ask("solve", { stock }).then(() => dialog.close());
      return button(String(stock), null, choose, { key: `stock-${stock}` });
    });
    return html`<p>${t("solver.stockSize.help")}</p>
      <div class="row minor">${sizes}</div>
      ${aside("solver.stockSize.other")}`;
  });

/** @type {(screen: Screen, pasted?: string) => Promise<Dialog>} */
export function openText(screen, pasted) {
  const form = { text: ofTab(TEXT, pasted) ?? pasted ?? "", topLast: false };
  let canCorrect = false;
  /** @type {{anyway: boolean, answers: Record<string, string>, question: SolverQuestion} | undefined} */
  let asking;
  return sheet("text", (dialog) => {
    /** @type {(anyway: boolean, answers?: Record<string, string>) => Promise<void>} */
    async function read(anyway, answers = {}) {
      const view = await change(screen, dialog, { do: "text", ...form, anyway, answers });
      const question = view?.question;
      if (view && !question) return dialog.close();
      asking = question ? { anyway, answers, question } : undefined;
      canCorrect = !view && !anyway && Boolean(form.text.trim());
      dialog.render();
    }
    if (asking) {
      const { anyway, answers, question } = asking;
      const options = question.options.map(({ id, text }) => {
        const choose = () => read(anyway, { ...answers, [question.name]: id });
        return keyed(question.name, button(say(text), null, choose, { key: `answer-${id}` }));
      });
      function rewrite() {
        asking = undefined;
        dialog.render();
      }
      return html`<div role="alert">${question.sentences.map((each) => html`<p>${say(each)}</p>`)}</div>
        <div class="row minor">${options}</div>
        ${control("rewrite", rewrite, "link")}`;
    }
    /** @param {Event} event */
    function typed(event) {
      form.text = field(event).value;
      ofTab(TEXT, form.text);
    }
    /** @type {(event: Event) => unknown} */
    const switched = (event) => Object.assign(form, { topLast: field(event).checked });
    return html`<label class="field">${t("solver.text.label")}
        <textarea name="deck" rows="5" spellcheck="false" autocapitalize="off" autocorrect="off"
          placeholder=${t("solver.text.example")} .value=${form.text} @input=${typed}></textarea>
      </label>
      <label class="toggle"><span>${t("solver.text.topLast")}</span>
        <input type="checkbox" name="top-last" .checked=${form.topLast} @change=${switched}></label>
      ${row(
        canCorrect && control("anyway", () => read(true), "button"),
        control("read", () => read(false)),
      )}
      ${aside("solver.text.help")}`;
  });
}
