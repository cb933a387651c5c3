// Sending a finished game to a friend.

import { guard } from "lit-html/directives/guard.js";
import { say, t } from "../base/text.js";
import { linkTo } from "../bridge/addresses.js";
import { Dialog } from "./frame.js";
import { aside, button, copy, entry, field, html, PRIMARY, row } from "./parts.js";

/**
 * It takes any of our links. An iPhone opens those in the browser, whose record is not the app's.
 * @param {Dialog} dialog
 */
export function pasteField(dialog) {
  /** @param {string} pasted */
  async function follow(pasted) {
    const reply = await dialog.request({ type: "link", pasted });
    if (reply && !reply.events.some(({ kind }) => kind === "open")) dialog.close();
  }
  const isApp = "standalone" in navigator && navigator.standalone === true;
  return html`${isApp && aside("link.pasteHere")}${entry("link", "url", follow)}`;
}

/** @type {(data: ShareData) => Promise<boolean>} Whether the device's own sheet dealt with it. */
export const bySheet = (data) =>
  navigator.share(data).then(
    () => true,
    ({ name }) => name === "AbortError", // the player closed it
  );

/**
 * For the text of a dialog's read-only field. Copy stays, since a desktop's share sheet has none.
 * @param {Dialog} dialog
 * @param {string} label
 * @param {() => Promise<string> | string} latest that text, or nothing if it cannot go
 */
export function sendButtons(dialog, label, latest) {
  /** @param {boolean} toSheet */
  async function send(toSheet) {
    const text = await latest();
    if (text && !(toSheet && (await bySheet({ text })))) await copy(dialog);
  }
  const hasSheet = "share" in navigator;
  return row(
    hasSheet && button(label, "share", () => send(true), { kind: PRIMARY, action: "send" }),
    button(t("share.copy"), "copy", () => send(false), {
      kind: hasSheet ? "button" : PRIMARY,
      action: "copy",
    }),
  );
}

/** @param {string} [date] of a Daily run; otherwise the game on the table is shared */
export function openShare(date) {
  /** @type {string | undefined} As typed. */
  let name;
  /** @type {Share | undefined} The last that Python accepted. */
  let share;
  let text = "";

  /** @param {Event} event */
  function rename(event) {
    name = field(event).value;
    dialog.render();
  }

  async function latest() {
    await dialog.render(); // with the name's last letter
    return text;
  }

  async function content() {
    const reply = await dialog.request({ type: "share", save: date && `daily:${date}`, name });
    share = reply?.answer ?? share;
    if (!share) return [];
    text = reply ? [...share.lines.map(say), linkTo(share.fragment)].join("\n") : "";
    const nameField = html`<label class="field">${t("share.name")}
      <input type="text" name="name" autocomplete="nickname" dir="auto"
        value=${guard([], () => share?.name ?? "")} @input=${rename}></label>`;
    return html`
      <p>${say(share.about)}</p>
      ${share.carriesRun && nameField}
      <label class="field">${t("share.message")}
        <textarea name="message" readonly rows="6" .value=${text}></textarea></label>
      ${share.carriesRun && aside("board.trust")}${sendButtons(dialog, t("share.send"), latest)}`;
  }

  const dialog = new Dialog("share", t("share.title"), content, { over: true });
  return dialog.open();
}
