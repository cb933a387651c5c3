// The question before a started game is replaced.

import { button, el } from "../base/dom.js";
import { t } from "../base/text.js";
import { Dialog } from "./frame.js";
import { row } from "./parts.js";

let asking = false;

/** @type {(key: string, values?: Values) => Promise<boolean>} The key is the question's. */
export async function confirm(key, values) {
  if (asking) return false; // a double tap asks once
  asking = true;
  /** @param {Dialog} dialog */
  const content = (dialog) => [
    el("p", { id: "question" }, t(`${key}.why`, values)),
    row(
      button(t(`${key}.no`), null, () => dialog.close()),
      button(t(`${key}.yes`), null, () => dialog.close("yes"), {
        class: "button primary",
        "data-action": key === "ask.newGame" ? "new" : "confirm",
        "data-confirm": true,
      }),
    ),
  ];
  const dialog = new Dialog("confirm", t(key), content, { over: true });
  dialog.element.setAttribute("aria-describedby", "question");
  await dialog.open();
  const answer = await dialog.closed;
  asking = false;
  return answer === "yes";
}
