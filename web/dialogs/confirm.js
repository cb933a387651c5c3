// The question before something is given up.

import { t } from "../base/text.js";
import { Dialog } from "./frame.js";
import { button, html, PRIMARY, row } from "./parts.js";

let asking = false;

/** @type {(key: string, values?: Values) => Promise<boolean>} The key is the question's. */
export async function confirm(key, values) {
  if (asking) return false; // a double tap asks once
  asking = true;
  const action = key === "ask.newGame" ? "new" : "confirm";
  const yes = { kind: PRIMARY, action, confirms: true };
  /** @param {Dialog} dialog */
  const content = (dialog) => html`<p id="question">${t(`${key}.why`, values)}</p>
    ${row(
      button(t(`${key}.no`, values), null, () => dialog.close()),
      button(t(`${key}.yes`, values), null, () => dialog.close("yes"), yes),
    )}`;
  const dialog = new Dialog("confirm", t(key, values), content, { over: true });
  dialog.element.setAttribute("aria-describedby", "question");
  await dialog.open();
  const answer = await dialog.closed;
  asking = false;
  return answer === "yes";
}
