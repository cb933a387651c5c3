// Saving a copy of the record. It comes from Python, so it holds what storage has refused too.

import { el } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { say, t } from "../base/text.js";
import { send } from "./connection.js";
import { noteCopied } from "./storage.js";

/**
 * @param {(text: string) => void} [tell] shows how it went
 * @param {(file: BackupFile) => Promise<boolean>} [hand] takes the file elsewhere, if it can
 */
export async function saveCopy(tell = notify, hand = undefined) {
  const { answer, error } = await send({ type: "export", reads: true });
  if (error) tell(say(error));
  if (!answer || (await hand?.(answer))) return;
  noteCopied();
  const href = URL.createObjectURL(new Blob([answer.text], { type: "application/json" }));
  el("a", { href, download: answer.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell(t("backup.exported", { file: answer.name }));
}
