// The Solver screen. Python holds all of its state; this draws the answer to each change.

import { el, set } from "../../base/dom.js";
import { say, t } from "../../base/text.js";
import { send } from "../../bridge/connection.js";
import { Dialog } from "../frame.js";
import { makeBoard } from "./board.js";
import { solverKeys } from "./keys.js";
import { makePanel } from "./panel.js";
import { arrange, control } from "./pieces.js";
import { openCounts, openGoal, openRules, openText } from "./sheets.js";

/** @type {SolverScreen | undefined} */
let latest;

export function openSolver() {
  latest = new SolverScreen();
  return latest.open();
}

class SolverScreen extends Dialog {
  constructor() {
    super("solver", t("solver.title"), () => [], {
      full: true,
      kept: true,
      live: true,
      style: "solver",
    });
    this.element.classList.add("solver");
    // Nothing that needs more of it can be pressed before the first answer.
    this.view = /** @type {SolverView} */ ({});
    /** @type {SolverAsk} */
    const ask = (action, details) => this.ask(action, details);
    const rules = () => openRules(this);
    /** @param {string} [pasted] */
    const paste = (pasted) => openText((view) => this.show(view), pasted);
    this.board = makeBoard(ask, {
      rules,
      goal: () => openGoal(this),
      counts: () => openCounts(this),
    });
    this.panel = makePanel(ask, rules);
    this.tools = {
      play: control("play", "play", () => this.playDeck(), "head"),
      restore: control("restore", "undo", () => ask("restore"), "head"),
      clear: control("clear", "trash", () => ask("clear"), "head"),
      text: control("text", "copy", () => paste(), "head"),
      restart: control("restart", "restart", () => ask("restart"), "head"),
      edit: control("edit", "cards", () => ask("edit"), "head"),
    };
    this.toolbar = el("div", "heads");
    this.element.querySelector("h2")?.after(this.toolbar);
    const onKey = solverKeys(ask, () => this.view.stage);
    this.element.addEventListener("keydown", onKey, { capture: true });
    this.element.addEventListener("paste", ({ clipboardData }) => {
      paste(clipboardData?.getData("text") || undefined);
    });
    this.closed.then(() => {
      if (latest === this) send({ type: "solver", do: "close" });
    });
  }

  /** @override */
  async redraw() {
    await this.ask("view");
  }

  /** @type {(action: string, details?: Record<string, unknown>) => Promise<void>} */
  async ask(action, details) {
    /** @type {Reply<SolverView>} */
    const { answer, error } = await send({ type: "solver", do: action, ...details });
    if (action !== "view") this.tell("");
    if (answer) this.show(answer, action !== "view");
    else if (this.view.stage) this.panel.paint(this.view, error);
    else if (error) this.tell("", say(error));
  }

  /** @type {(view: SolverView, isChange?: boolean) => void} */
  show(view, isChange = true) {
    const focused = document.activeElement;
    const wasInside = this.element.contains(focused);
    this.view = view;
    set(this.element, { "data-stage": view.stage });
    arrange(this.body, [this.board.element, this.panel.element]);
    this.board.paint(view);
    this.panel.paint(view);
    this.paintTools(view);
    if (view.notes.length) this.tell(view.notes.map(say).join(" "));
    const cursor = this.board.element.querySelector("[aria-current]");
    if (isChange) cursor?.scrollIntoView({ block: "nearest" });
    // The focus follows the cursor over the picture, and never falls out of the screen.
    const isLost = !this.element.contains(document.activeElement) || focused?.closest("[hidden]");
    if (wasInside && (isLost || focused?.matches(".tile"))) {
      const fallback =
        isLost &&
        this.element.querySelector(".keybar:not([hidden]) .primary, .check:not([hidden]) button");
      /** @type {HTMLElement | null} */ (cursor || fallback || null)?.focus({
        preventScroll: true,
      });
    }
  }

  /** @param {SolverView} view */
  paintTools({ stage, deck, offers }) {
    const { play, restore, clear, text, restart, edit } = this.tools;
    const isTyping = stage === "cards";
    // Undo stands in the place of what it takes back, so that the bar never outgrows a phone.
    const sweep = isTyping
      ? offers.includes("clear") && clear
      : offers.includes("restart") && restart;
    const shown = [
      deck && play,
      offers.includes("restore") ? restore : sweep,
      isTyping ? text : edit,
    ];
    if (isTyping && offers.includes("restore") && sweep) shown[0] = sweep;
    arrange(this.toolbar, /** @type {HTMLElement[]} */ (shown.filter(Boolean)));
  }

  async playDeck() {
    const { mode, deck } = this.view;
    if (await this.request({ type: "chosen", mode, deck })) this.close();
  }
}
