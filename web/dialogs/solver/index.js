// The Solver screen. Python holds all of its state; this renders the answer to each change.

import { render } from "lit-html";
import { el, keyOf, set } from "../../base/dom.js";
import { say, t } from "../../base/text.js";
import { attempt } from "../../bridge/actions.js";
import { send } from "../../bridge/connection.js";
import { Dialog } from "../frame.js";
import { Reader } from "./reader.js";
import { Screenshot } from "./screenshot.js";
import { openStockSize, openText } from "./sheets.js";
import { isNow, overview, panel, RANKS, spokenStep, table, tools } from "./view.js";

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SECOND_DIGIT_MS = 700;
const OVERVIEW_TYPE = { least: 16, most: 40 };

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
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  wakeLock;
  fitting = new ResizeObserver(() => this.fitOverview());
  reader = new Reader();
  screenshot = new Screenshot((problem) => {
    this.tell("", problem);
    this.redraw();
  });

  constructor() {
    const options = { full: true, kept: true, live: true, style: "solver" };
    super("solver", t("solver.title"), () => [], options);
    this.element.classList.add("solver");
    this.element.querySelector("h2")?.after(this.toolbar);
    this.element.addEventListener("keydown", keyListener(this), { capture: true });
    this.element.addEventListener("paste", ({ clipboardData }) => {
      const [file] = clipboardData?.files ?? [];
      // A spreadsheet's cells come as a picture too.
      const text = clipboardData?.getData("text");
      if (file && !/\S\s+\S/.test(text ?? "")) this.screenshot.load(file);
      else openText(this, text || undefined);
    });
    const redraw = () => this.redraw();
    window.speechSynthesis?.addEventListener("voiceschanged", redraw);
    const stayAwake = () => this.stayAwake();
    document.addEventListener("visibilitychange", stayAwake);
    this.element.addEventListener("click", stayAwake);
    this.closed.then(() => {
      document.removeEventListener("visibilitychange", stayAwake);
      window.speechSynthesis?.removeEventListener("voiceschanged", redraw);
      this.reader.on = false;
      this.reader.hush();
      this.stayAwake(false);
      if (latest === this) send({ type: "solver", do: "close" });
    });
  }

  /** @override */
  async render() {
    await this.ask("view");
  }

  /** @type {(action: string, details?: Partial<SolverRequest>) => Promise<unknown>} */
  async ask(action, details) {
    const { answer, error } = await attempt({ type: "solver", do: action, ...details });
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
    const spoken = this.reader.on && spokenStep(this.view);
    const hasMoved = view.steps.findIndex(isNow) !== this.view.steps?.findIndex(isNow);
    this.view = view;
    this.reader.on &&= view.stage === "line";
    if (!this.reader.on) this.reader.hush();
    else if (hasMoved || spoken !== spokenStep(view)) this.readStep();
    if (isChange) this.tell(refusal ? "" : view.notes.map(say).join(" "));
    set(element, { "data-stage": view.stage, "data-overview": Boolean(view.overview) });
    render(
      [
        this.screenshot.view(view.stage !== "line"),
        view.overview ? overview(this, view.overview) : table(this),
        panel(this, refusal),
      ],
      body,
    );
    this.stayAwake();
    render(tools(this), this.toolbar);

    /** @type {(selector: string) => HTMLElement | null} */
    const find = (selector) => body.querySelector(selector);
    const runs = find(".runs");
    if (runs) this.fitting.observe(runs);
    this.fitOverview();
    const cursor = find(".tile[aria-current]");
    if (isChange) cursor?.scrollIntoView({ block: "nearest" });
    const [list, step] = [find(".steps"), find('.steps [data-state="now"]')];
    if (hasNewStep && list && step) {
      list.scrollTop = step.offsetTop - Math.max(0, list.clientHeight / 3 - 44);
    }
    // The focus follows the cursor over the picture, and never falls out of the screen.
    const isLost = !element.contains(document.activeElement) || focused?.closest("[hidden]");
    if (wasInside && (isLost || focused?.matches(".tile"))) {
      const fallback = find(".check:not([hidden]) button, .keybar .primary");
      (cursor ?? fallback)?.focus({ preventScroll: true });
    }
  }

  redraw() {
    if (this.view.stage) this.show(this.view, false);
  }

  /** @param {boolean} on */
  listen(on) {
    this.reader.on = on;
    if (on) this.readStep();
    this.redraw();
  }

  readStep() {
    const { offers, sentences } = this.view;
    const goOn = () => (offers.includes("next") ? this.ask("next") : this.listen(false));
    this.reader.read(spokenStep(this.view) || sentences.map(say).join(" "), goOn);
  }

  /** The largest type in which the whole answer is in sight. */
  fitOverview() {
    const runs = /** @type {HTMLElement | null} */ (this.body.querySelector(".runs"));
    for (let size = OVERVIEW_TYPE.most; runs && size >= OVERVIEW_TYPE.least; size--) {
      runs.style.fontSize = `${size}px`;
      if (runs.scrollHeight <= runs.clientHeight) break;
    }
  }

  /** While an answer is followed, the hands are on another game. A hidden page loses its lock. */
  stayAwake(wanted = !document.hidden && ["line", "along"].includes(this.view.stage)) {
    if (wanted && "wakeLock" in navigator) {
      // WebKit refuses a lock that follows no tap, so the next tap asks again.
      this.wakeLock ??= navigator.wakeLock.request("screen").catch(() => {
        this.wakeLock = undefined;
        return undefined;
      });
    } else {
      this.wakeLock?.then((lock) => lock?.release());
      this.wakeLock = undefined;
    }
  }

  async playDeck() {
    const { mode, deck } = this.view;
    if (await this.request({ type: "chosen", mode, deck: deck ?? "" })) this.close();
  }
}

/** @type {(screen: SolverScreen) => (event: KeyboardEvent) => void} */
function keyListener(screen) {
  const ask = screen.ask.bind(screen);
  /** @type {number | undefined} A 1 is an Ace, unless a 0 follows it. */
  let waiting;

  /** @param {string} [following] */
  function settleOne(following) {
    if (waiting === undefined) return;
    clearTimeout(waiting);
    waiting = undefined;
    if (following !== "0") ask("rank", { rank: "A" });
  }

  /** @type {(event: KeyboardEvent) => (() => unknown) | false} */
  function commandFor(event) {
    const { target, repeat, ctrlKey, metaKey, shiftKey } = event;
    const key = keyOf(event);
    if (ctrlKey || metaKey) return key === "z" && !shiftKey && (() => ask("restore"));
    const isTyping = screen.view.stage === "cards";
    const rank = key === "0" ? "T" : key.toUpperCase();
    if (key in ARROWS) {
      const [across, down] = ARROWS[key];
      if (isTyping) return () => ask("cursor", { across, down });
      return () => ask(across + down > 0 ? "next" : "back");
    }
    if (key === "Backspace") return () => ask(isTyping ? "erase" : "back");
    if (repeat) return false;
    if (key === "Enter") {
      const isOnControl = target instanceof Element && target.matches("button:not(.tile)");
      return !isOnControl && (() => ask(isTyping ? "solve" : "next"));
    }
    if (key === "1") {
      return () => {
        waiting = window.setTimeout(settleOne, SECOND_DIGIT_MS);
      };
    }
    if (RANKS.includes(rank)) return () => ask("rank", { rank });
    if (/^[CDHS]$/.test(rank)) return () => ask("suit", { suit: key.toLowerCase() });
    if (key === "Delete") return () => ask("erase");
    return key === "-" && (() => ask("gone"));
  }

  return (event) => {
    // The screenshot scrolls by the arrows, and the pace is chosen by them.
    const hasArrows =
      event.target === screen.screenshot.frame || event.target instanceof HTMLInputElement;
    if (event.altKey || (hasArrows && event.key in ARROWS)) return;
    settleOne(event.key);
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  };
}
