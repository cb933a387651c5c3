// What all dialogs share: a native <dialog>, a title, a place for messages, and their focus.

import { render } from "lit-html";
import { painted } from "../art/looks.js";
import { holdBack } from "../base/back.js";
import { byId, el, set, write } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { coverTable } from "../base/time.js";
import { act, attempt, follow, refusal } from "../bridge/actions.js";
import { ofTab } from "../bridge/seats.js";
import { focusTable } from "../table/focus.js";
import { aside, button, html, PRIMARY } from "./parts.js";

/**
 * A template, or a `body` that scrolls and a `foot` that stays in sight.
 * @typedef {import("./parts.js").Template | unknown[] | {body: unknown, foot: unknown}} Content
 */

/**
 * @typedef {object} Options
 * @property {boolean} [live] it is rendered again when the record changes, or a search has news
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
    const href = new URL(`style/${name}.css`, import.meta.url).href;
    const loaded = new Promise((settle) => {
      document.head.append(el("link", { rel: "stylesheet", href, load: settle, error: settle }));
    });
    sheets.set(name, loaded);
  }
  return sheets.get(name);
}

const sharedStyles = [painted, ...["dialogs", "screens", "records"].map(loadStyle)];

const PADDING = 16; // so much of a body's end is blank
const SCROLL_KEYS = ["ArrowDown", "ArrowUp", "PageDown", "PageUp", "Home", "End", " "];

/** @type {Dialog[]} The open ones, the topmost last. */
const open = [];
/** @type {Dialog | undefined} The one that was asked for last, and may still be on its way. */
let awaited;

export class Dialog {
  /**
   * @param {string} name
   * @param {string} title
   * @param {(dialog: Dialog) => Content | Promise<Content>} content
   * @param {Options} [options]
   */
  constructor(name, title, content, options = {}) {
    this.name = name;
    this.content = content;
    this.options = options;
    this.body = el("div", "body");
    this.foot = el("div", "foot");
    this.problem = el("p", { class: "problem", role: "alert" });
    this.news = el("p", { class: "news", role: "status" });
    const id = `title-${name}`;
    const scroller = el("div", "scroller", this.body);
    const measure = () => {
      const unseen = scroller.scrollHeight - scroller.clientHeight;
      // Text alone must be within the keyboard's reach, once there is more than shows.
      if (unseen > 0) set(scroller, { tabindex: 0, role: "group", "aria-labelledby": id });
      set(scroller, { "data-more": unseen - scroller.scrollTop > PADDING });
    };
    scroller.addEventListener("scroll", measure);
    this.sizes = new ResizeObserver(measure);
    for (const part of [scroller, this.body]) this.sizes.observe(part);
    /** @param {KeyboardEvent} event the browser scrolls whatever has the focus after it */
    const scroll = ({ key }) => SCROLL_KEYS.includes(key) && scroller.focus();
    const pageDown = () => scroller.scrollBy(0, scroller.clientHeight * 0.7);
    const attributes = { "data-dialog": name, "data-full": options.full, "aria-labelledby": id };
    this.element = el("dialog", attributes);
    render(
      html`<div class="top">
          <h2 id=${id} tabindex="-1" autofocus @keydown=${scroll}>${title}</h2>
          ${button(t("action.close"), "close", () => this.close(), { kind: "plain", action: "close" })}
        </div>
        ${this.problem}${this.news}${scroller}<div class="more" @click=${pageDown}></div>${this.foot}`,
      this.element,
    );
    render(aside("boot.loading"), this.body);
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
    // Rendered before it is shown, unless Python is still starting and the wait would be long.
    const rendered = this.render();
    if (document.body.dataset.engine === "ready") await rendered;
    if (!over && awaited !== this) return this; // a link or another screen came first
    if (!over) closeAll();
    open.push(this);
    if (!over) ofTab("screen", kept ? this.name : "");
    byId("dialogs").prepend(this.element);
    this.element.showModal();
    this.releaseBack = holdBack(() => this.close());
    coverTable(true);
    return this;
  }

  async render() {
    const content = await this.content(this);
    const { body, foot } = "foot" in content ? content : { body: content, foot: null };
    const hadFocus = this.element.contains(document.activeElement);
    render(html`${body}`, this.body);
    render(foot, this.foot);
    set(this.element, { "data-columns": Boolean(this.body.querySelector(".column + .column")) });
    if (hadFocus && document.activeElement === document.body) {
      this.element.querySelector("h2")?.focus();
    }
  }

  /** @param {string} [answer] */
  close(answer) {
    if (!open.includes(this)) return;
    open.splice(open.indexOf(this), 1);
    if (this.options.kept) ofTab("screen", "");
    this.element.close(answer);
    this.element.remove();
    this.sizes.disconnect();
    this.releaseBack?.();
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
   * @template {RequestType} Type
   * @param {RequestOf<Type>} request
   * @returns {Promise<ReplyTo<Type> | undefined>} nothing if it was refused or the player said no
   */
  async request(request) {
    const reply = await attempt(request);
    this.tell("", reply.error && refusal(request.type, reply.error));
    return reply.error || reply.ask ? undefined : reply;
  }

  /** @type {<Type extends RequestType>(type: Type, details?: Requests[Type] & Extras) => () => void} A click that closes it and acts. */
  leaveAnd(type, details) {
    return () => {
      this.close();
      act(type, details);
    };
  }

  /** @param {Choice} choice */
  follow(choice) {
    if (choice.request) this.close();
    follow(choice);
  }

  /** @type {(choice: Choice, picture?: string, kind?: string) => unknown} Its button. */
  offer(choice, picture, kind = choice.primary ? PRIMARY : "button") {
    const { label, action } = choice;
    return button(say(label), picture ?? null, () => this.follow(choice), { kind, action });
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

/**
 * The answer to a request that Python never refuses.
 * @template {RequestType} Type
 * @param {RequestOf<Type>} request
 */
export async function query(request) {
  return /** @type {NonNullable<Answers[Type]>} */ (
    (await attempt({ ...request, reads: true })).answer
  );
}

export function closeAll() {
  awaited = undefined;
  for (const dialog of open.toReversed()) dialog.close();
}

export function refresh() {
  for (const dialog of open) if (dialog.options.live) dialog.render();
}
