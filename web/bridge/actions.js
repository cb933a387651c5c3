// What controls do: send a request, and deal with a question or a refusal.

import { notify } from "../base/notices.js";
import { say, t } from "../base/text.js";
import { send } from "./connection.js";
import { askPlayer, openScreen } from "./screens.js";

/**
 * Sends a request, and asks the player first if Python says that it would replace a game.
 * @template {RequestType} Type
 * @param {RequestOf<Type>} request
 * @returns {Promise<ReplyTo<Type>>} still with `ask` if the player said no
 */
export async function attempt(request) {
  const reply = await send(request);
  const { ask } = reply;
  if (!ask || !(await askPlayer(ask.question))) return reply;
  return attempt({ ...request, replacing: ask.replacing });
}

/**
 * The same, with any refusal shown at the table.
 * @template {RequestType} Type
 * @param {Type} type
 * @param {Requests[Type] & Extras} [details]
 */
export async function act(type, details) {
  const reply = await attempt(/** @type {RequestOf<Type>} */ ({ type, ...details }));
  if (reply.error) notify(refusal(type, reply.error));
  return reply;
}

/** @param {Choice} choice a button that Python offered */
export const follow = ({ request, screen, day }) =>
  request
    ? act(/** @type {RequestType} */ (request.type), request)
    : openScreen(screen ?? "", { day });

/** @type {(type: string, error: Message) => string} */
export const refusal = (type, error) =>
  type === "link" ? `${t("link.refused")} ${say(error)}` : say(error);
