// Sending a finished game to a friend.

import { guard } from "lit-html/directives/guard.js";
import { say, t } from "../base/text.js";
import { linkTo } from "../bridge/addresses.js";
import { Dialog } from "./frame.js";
import { aside, button, copy, field, html, PRIMARY, row } from "./parts.js";

/** An iPhone opens every link in the browser, whose record is not the installed game's. */
export const pasteAdvice = () =>
  "standalone" in navigator && navigator.standalone === true && aside("link.pasteHere");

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

  /** @param {boolean} bySheet the device's own */
  async function send(bySheet) {
    await dialog.render(); // with the name's last letter
    if (!text) return;
    try {
      await (bySheet ? navigator.share({ text }) : copy(dialog));
    } catch (reason) {
      // An abort is the player closing the sheet.
      if (/** @type {Error} */ (reason).name !== "AbortError") await copy(dialog);
    }
  }

  async function content() {
    const reply = await dialog.request({ type: "share", save: date && `daily:${date}`, name });
    share = reply?.answer ?? share;
    if (!share) return [];
    text = reply ? [...share.lines.map(say), linkTo(share.fragment)].join("\n") : "";
    const nameField = html`<label class="field">${t("share.name")}
      <input type="text" name="name" autocomplete="nickname" dir="auto"
        value=${guard([], () => share?.name ?? "")} @input=${rename}></label>`;
    const hasSheet = "share" in navigator;
    // Copy stays beside Share, since a desktop's share sheet has none.
    const buttons = [
      hasSheet &&
        button(t("share.send"), "share", () => send(true), { kind: PRIMARY, action: "send" }),
      button(t("share.copy"), "copy", () => send(false), {
        kind: hasSheet ? "button" : PRIMARY,
        action: "copy",
      }),
    ];
    return html`
      <p>${say(share.about)}</p>
      ${share.carriesRun && nameField}
      <label class="field">${t("share.message")}
        <textarea name="message" readonly rows="6" .value=${text}></textarea></label>
      ${share.carriesRun && aside("board.trust")}${row(buttons)}`;
  }

  const dialog = new Dialog("share", t("share.title"), content, { over: true });
  return dialog.open();
}
