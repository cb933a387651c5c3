// What controls do: send a request, or open a dialog.

import { notify } from "../base/notices.js";
import { say, t } from "../base/text.js";
import { send } from "./connection.js";

/** @typedef {typeof import("../dialogs/index.js")} Dialogs */

/** Dialogs are no part of the first paint. */
export const loadDialogs = () => import("../dialogs/index.js");

/** @param {(dialogs: Dialogs) => unknown} use */
export function withDialogs(use) {
  return loadDialogs().then(use, () => notify(t("boot.download")));
}

/**
 * Sends a request, and asks the player first if Python says that it would replace a game.
 * @template Answer
 * @param {EngineRequest} request
 * @returns {Promise<Reply<Answer>>} still with `ask` if the player said no
 */
export async function attempt(request) {
  /** @type {Reply<Answer>} */
  const reply = await send(request);
  const { ask } = reply;
  if (!ask || !(await withDialogs((dialogs) => dialogs.confirm(...ask.question)))) return reply;
  return attempt({ ...request, replacing: ask.replacing });
}

/**
 * The same, with any refusal shown at the table.
 * @param {string} type
 * @param {Record<string, unknown>} [details]
 */
export async function act(type, details) {
  const reply = await attempt({ type, ...details });
  if (reply.error) notify(refusal(type, reply.error));
  return reply;
}

/** @type {(type: string, error: Message) => string} */
export const refusal = (type, error) =>
  type === "link" ? `${t("link.refused")} ${say(error)}` : say(error);
