// What all dialogs share: a native <dialog>, a title, a place for messages, and their focus.

import { button, byId, el, fill, set, write } from "../base/dom.js";
import { t } from "../base/text.js";
import { coverTable } from "../base/time.js";
import { act, attempt, refusal } from "../bridge/actions.js";
import { keepScreen } from "../bridge/screens.js";
import { focusTable } from "../table/focus.js";
import { holdBack, onBack } from "./history.js";

/** @typedef {import("../base/dom.js").Child} Child */

/**
 * @typedef {object} Options
 * @property {boolean} [live] it is redrawn when the record changes, or a search has news
 * @property {boolean} [over] it leaves the dialog under it open
 * @property {boolean} [full] it takes the whole screen
 * @property {boolean} [kept] the screen of this name opens again after a reload
 * @property {string} [style] the name of its own sheet in style/, loaded before it shows
 */

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name */
function loadStyle(name) {
  if (!sheets.has(name)) {
    const href = new URL(`../style/${name}.css`, import.meta.url).href;
    const loaded = new Promise((settle) => {
      document.head.append(el("link", { rel: "stylesheet", href, load: settle, error: settle }));
    });
    sheets.set(name, loaded);
  }
  return sheets.get(name);
}

const sharedStyles = ["dialogs", "records"].map(loadStyle);

const SCROLL_KEYS = ["ArrowDown", "ArrowUp", "PageDown", "PageUp", "Home", "End", " "];

/** @type {Dialog[]} The open ones, the topmost last. */
const open = [];
/** @type {Dialog | undefined} The one that was asked for last, and may still be on its way. */
let awaited;

export class Dialog {
  /**
   * @param {string} name
   * @param {string} title
   * @param {(dialog: Dialog) => Child[] | Promise<Child[]>} content
   * @param {Options} [options]
   */
  constructor(name, title, content, options = {}) {
    this.name = name;
    this.content = content;
    this.options = options;
    this.body = el("div", "body", el("p", "soft", t("boot.loading")));
    this.problem = el("p", { class: "problem", role: "alert" });
    this.news = el("p", { class: "news", role: "status" });
    const heading = el("h2", { id: `title-${name}`, tabindex: -1, autofocus: true }, title);
    const close = button(t("action.close"), "close", () => this.close(), {
      class: "plain",
      "data-action": "close",
    });
    const scroller = el("div", { class: "scroller" }, this.body);
    // Text alone must be within the keyboard's reach, once there is more than shows.
    this.sizes = new ResizeObserver(() => {
      const scrolls = scroller.scrollHeight > scroller.clientHeight;
      const region = { tabindex: 0, role: "group", "aria-labelledby": heading.id };
      if (scrolls) set(scroller, region);
    });
    for (const part of [scroller, this.body]) this.sizes.observe(part);
    heading.addEventListener("keydown", ({ key }) => {
      // The browser scrolls whatever has the focus once the key has been handled.
      if (SCROLL_KEYS.includes(key)) scroller.focus();
    });
    const parts = [el("div", "top", heading, close), this.problem, this.news, scroller];
    const attributes = { "data-dialog": name, "data-full": options.full };
    this.element = el("dialog", { ...attributes, "aria-labelledby": heading.id }, ...parts);
    onTapOutside(this.element, () => this.close());
    /** @type {Promise<string>} */
    this.closed = new Promise((resolve) => {
      this.element.addEventListener("close", () => {
        this.close();
        resolve(this.element.returnValue);
      });
    });
  }

  async open() {
    const { style, kept, over } = this.options;
    if (!over) awaited = this;
    await Promise.all([...sharedStyles, style && loadStyle(style)]);
    // Drawn before it is shown, unless Python is still starting and the wait would be long.
    const drawn = this.redraw();
    if (document.body.dataset.engine === "ready") await drawn;
    if (!over && awaited !== this) return this; // a link or another screen came first
    if (!over) closeAll();
    open.push(this);
    if (kept) keepScreen(this.name);
    byId("dialogs").prepend(this.element);
    this.element.showModal();
    holdBack();
    coverTable(true);
    return this;
  }

  /** Controls that have a `data-key` keep the focus. */
  async redraw() {
    // Read twice, since making the content can move a control that is reused.
    const inFocus = () => this.body.contains(document.activeElement) && document.activeElement;
    const before = inFocus();
    const children = await this.content(this);
    const held = inFocus() || (document.activeElement === document.body && before);
    fill(this.body, ...children);
    if (!held || held === document.activeElement) return;
    const twin = held.isConnected
      ? held
      : this.body.querySelector(`[data-key="${held.getAttribute("data-key")}"]`);
    /** @type {HTMLElement} */ (twin ?? this.element.querySelector("h2")).focus();
  }

  /** @param {string} [answer] */
  close(answer) {
    if (!open.includes(this)) return;
    open.splice(open.indexOf(this), 1);
    if (this.options.kept) keepScreen(null);
    this.element.close(answer);
    this.element.remove();
    this.sizes.disconnect();
    coverTable(open.length > 0);
    // The control that opened it may be gone: the last card of a won game, say.
    if (!open.length && document.activeElement === document.body) focusTable();
  }

  /** @type {(news: string, problem?: string) => void} */
  tell(news, problem = "") {
    write(this.news, news);
    write(this.problem, problem);
  }

  /**
   * Sends a request and shows any refusal in here.
   * @template Answer
   * @param {EngineRequest} request
   * @returns {Promise<Reply<Answer> | undefined>} nothing if it was refused or the player said no
   */
  async request(request) {
    /** @type {Reply<Answer>} */
    const reply = await attempt(request);
    this.tell("", reply.error && refusal(request.type, reply.error));
    return reply.error || reply.ask ? undefined : reply;
  }

  /** @type {(type: string, details?: Record<string, unknown>) => () => void} A click that closes it and acts. */
  leaveAnd(type, details) {
    return () => {
      this.close();
      act(type, details);
    };
  }
}

/** @type {(dialog: HTMLElement, close: () => void) => void} A drag that only ends there is none. */
function onTapOutside(dialog, close) {
  /** @param {MouseEvent} event */
  function outside({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  }
  let began = false;
  dialog.addEventListener("pointerdown", (event) => {
    began = outside(event);
  });
  dialog.addEventListener("click", (event) => began && outside(event) && close());
}

onBack(() => {
  const top = open.at(-1);
  top?.close();
  if (open.length) holdBack();
  return Boolean(top);
});

/**
 * The answer to a request that Python never refuses.
 * @template Answer
 * @param {EngineRequest} request
 */
export async function query(request) {
  return /** @type {Answer} */ ((await attempt(request)).answer);
}

export function closeAll() {
  awaited = undefined;
  for (const dialog of open.toReversed()) dialog.close();
}

export function refresh() {
  for (const dialog of open) if (dialog.options.live) dialog.redraw();
}
