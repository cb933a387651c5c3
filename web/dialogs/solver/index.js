// The Solver screen. Python holds all of its state; this renders the answer to each change.

import { render } from "lit-html";
import { el, set } from "../../base/dom.js";
import { say, t } from "../../base/text.js";
import { send } from "../../bridge/connection.js";
import { Dialog } from "../frame.js";
import { solverKeys } from "./keys.js";
import { openStockSize, openText } from "./sheets.js";
import { panel, table, tools } from "./view.js";

/** @type {SolverScreen | undefined} */
let latest;

export function openSolver() {
  latest = new SolverScreen();
  return latest.open();
}

export class SolverScreen extends Dialog {
  // Nothing that needs more of it can be pressed before the first answer.
  view = /** @type {SolverView} */ ({});
  toolbar = el("div", "heads");

  constructor() {
    const options = { full: true, kept: true, live: true, style: "solver" };
    super("solver", t("solver.title"), () => [], options);
    this.element.classList.add("solver");
    this.element.querySelector("h2")?.after(this.toolbar);
    this.element.addEventListener("keydown", solverKeys(this), { capture: true });
    this.element.addEventListener("paste", ({ clipboardData }) => {
      openText(this, clipboardData?.getData("text") || undefined);
    });
    this.closed.then(() => {
      if (latest === this) send({ type: "solver", do: "close" });
    });
  }

  /** @override */
  async render() {
    await this.ask("view");
  }

  /** @type {(action: string, details?: Record<string, unknown>) => Promise<unknown>} */
  async ask(action, details) {
    /** @type {Reply<SolverView>} */
    const { answer, error } = await send({ type: "solver", do: action, ...details });
    if (error?.[0] === "solver.stockSize") return openStockSize(this);
    if (!answer && !this.view.stage) return error && this.tell("", say(error));
    this.show(answer ?? this.view, action !== "view", error);
  }

  /** @type {(view: SolverView, isChange: boolean, refusal?: Message) => void} */
  show(view, isChange, refusal) {
    const { body, element } = this;
    const focused = document.activeElement;
    const wasInside = element.contains(focused);
    const hasNewStep = JSON.stringify(view.steps) !== JSON.stringify(this.view.steps);
    this.view = view;
    if (isChange) this.tell(refusal ? "" : view.notes.map(say).join(" "));
    set(element, { "data-stage": view.stage });
    render([table(this), panel(this, refusal)], body);
    render(tools(this), this.toolbar);

    /** @type {(selector: string) => HTMLElement | null} */
    const find = (selector) => body.querySelector(selector);
    const cursor = find(".tile[aria-current]");
    if (isChange) cursor?.scrollIntoView({ block: "nearest" });
    const [list, step] = [find(".steps"), find('.steps [data-state="now"]')];
    if (hasNewStep && list && step) {
      list.scrollTop = step.offsetTop - Math.max(0, list.clientHeight / 3 - 44);
    }
    // The focus follows the cursor over the picture, and never falls out of the screen.
    const isLost = !element.contains(document.activeElement) || focused?.closest("[hidden]");
    if (wasInside && (isLost || focused?.matches(".tile"))) {
      const fallback = find(".keybar:not([hidden]) .primary, .check:not([hidden]) button");
      (cursor ?? fallback)?.focus({ preventScroll: true });
    }
  }

  async playDeck() {
    const { mode, deck } = this.view;
    if (await this.request({ type: "chosen", mode, deck })) this.close();
  }
}
