// The question before a started game is replaced.

import { button, el } from "../shell/dom.js";
import { t } from "../shell/text.js";
import { Dialog } from "./frame.js";
import { row } from "./parts.js";

/** @param {string} key the question's, in the catalogue */
export async function confirm(key) {
  /** @param {Dialog} dialog */
  const content = (dialog) => [
    el("p", { id: "question" }, t(`${key}.why`)),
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
  return (await dialog.closed) === "yes";
}
