// Sending a finished game to a friend.

import { button, el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { Dialog } from "./frame.js";
import { aside, copy, linkTo, row } from "./parts.js";

/** @param {string} [date] of a Daily run; otherwise the game on the table is shared */
export function openShare(date) {
  const text = el("textarea", { name: "message", readonly: true, rows: 6 });
  const name = el("input", { type: "text", name: "name", autocomplete: "nickname", dir: "auto" });

  /** @param {string} [chosen] */
  async function prepare(chosen) {
    /** @type {Reply<Share> | undefined} */
    const reply = await dialog.request({ type: "share", date, name: chosen });
    const share = reply?.answer;
    text.value = share ? [...share.lines.map(say), linkTo(share.fragment)].join("\n") : "";
    return share;
  }

  async function send() {
    if (!(await prepare(name.value))) return;
    try {
      await navigator.share({ text: text.value });
    } catch (reason) {
      // Either there is no share sheet, or the player closed it.
      if (/** @type {Error} */ (reason).name !== "AbortError") await copy(dialog, text);
    }
  }

  async function content() {
    const share = await prepare();
    name.value = share?.name ?? "";
    return [
      share && el("p", "", say(share.about)),
      share?.carriesRun && el("label", "field", t("share.name"), name),
      el("label", "field", t("share.message"), text),
      share?.carriesRun && aside("board.trust"),
      row(
        button(t("share" in navigator ? "share.send" : "share.copy"), "share", send, {
          class: "button primary",
          "data-action": "send",
        }),
      ),
    ];
  }

  name.addEventListener("input", () => prepare(name.value));
  const dialog = new Dialog("share", t("share.title"), content, { over: true });
  return dialog.open();
}
