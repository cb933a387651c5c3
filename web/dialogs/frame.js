// What all dialogs share: a native <dialog>, a title, a place for messages, and their focus.

import { button, byId, el, fill, write } from "../base/dom.js";
import { t } from "../base/text.js";
import { act, attempt, refusal } from "../bridge/actions.js";
import { keepScreen } from "../bridge/screens.js";
import { focusTable } from "../table/focus.js";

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

/** @type {Dialog[]} The open ones, the topmost last. */
const open = [];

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
    const parts = [el("div", "top", heading, close), this.problem, this.news, scroller];
    const attributes = { "data-dialog": name, "data-full": options.full };
    this.element = el("dialog", { ...attributes, "aria-labelledby": heading.id }, ...parts);
    /** @type {Promise<string>} */
    this.closed = new Promise((resolve) => {
      this.element.addEventListener("close", () => {
        this.close();
        resolve(this.element.returnValue);
      });
    });
  }

  async open() {
    const { style, kept } = this.options;
    await Promise.all([...sharedStyles, style && loadStyle(style)]);
    // Drawn before it is shown, unless Python is still starting and the wait would be long.
    const drawn = this.redraw();
    if (document.body.dataset.engine === "ready") await drawn;
    if (!this.options.over) closeAll();
    open.push(this);
    if (kept) keepScreen(this.name);
    byId("dialogs").prepend(this.element);
    this.element.showModal();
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

/**
 * The answer to a request that Python never refuses.
 * @template Answer
 * @param {EngineRequest} request
 */
export async function query(request) {
  return /** @type {Answer} */ ((await attempt(request)).answer);
}

export function closeAll() {
  for (const dialog of open.toReversed()) dialog.close();
}

export function refresh() {
  for (const dialog of open) if (dialog.options.live) dialog.redraw();
}
