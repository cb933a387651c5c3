// What controls do: send a request, and deal with a question or a refusal.

import { notify } from "../base/notices.js";
import { say, t } from "../base/text.js";
import { send } from "./connection.js";
import { askPlayer, openScreen } from "./screens.js";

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
  if (!ask || !(await askPlayer(ask.question))) return reply;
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

/** @param {Choice} choice a button that Python offered */
export const follow = ({ request, screen, day }) =>
  request ? act(String(request.type), request) : openScreen(screen ?? "", { day });

/** @type {(type: string, error: Message) => string} */
export const refusal = (type, error) =>
  type === "link" ? `${t("link.refused")} ${say(error)}` : say(error);
