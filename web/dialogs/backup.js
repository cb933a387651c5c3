// Export and import of the whole record.

import { button, el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { askToPersist } from "../bridge/storage.js";
import { Dialog, query } from "./frame.js";
import { openInstall } from "./install.js";
import { aside, heading, row } from "./parts.js";

export function openBackup() {
  askToPersist();
  return new Dialog("backup", t("menu.backup"), content).open();
}

/** @param {Dialog} dialog */
function content(dialog) {
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await importFile(file, dialog);
    picker.value = ""; // so that the same file can be chosen again
  });
  return [
    el("p", "", t("backup.about")),
    row(
      button(t("backup.export"), "export", () => exportFile(dialog), {
        class: "button primary",
        "data-action": "export",
      }),
      button(t("backup.import"), "import", () => picker.click(), { "data-action": "import" }),
    ),
    picker,
    aside("backup.merges"),
    heading("backup.keeping"),
    el("p", "", t("backup.safari")),
    button(t("menu.install"), "install", openInstall),
  ];
}

/** @param {Dialog} dialog */
async function exportFile(dialog) {
  /** @type {{name: string, text: string}} */
  const { name, text } = await query({ type: "export" });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  dialog.tell(t("backup.exported", { file: name }));
}

/** @type {(file: File, dialog: Dialog) => Promise<void>} */
async function importFile(file, dialog) {
  if (!(await dialog.request({ type: "backupSize", size: file.size }))) return;
  // As bytes, since Python works out how an editor may have encoded it.
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsDataURL(file);
  });
  if (reader.error) return dialog.tell("", t("backup.unreadable"));
  const base64 = String(reader.result).split(",").slice(1).at(-1) ?? "";
  /** @type {Reply<{notes: Message[]}> | undefined} */
  const reply = await dialog.request({ type: "import", base64 });
  if (reply?.answer) dialog.tell(reply.answer.notes.map(say).join(" "));
}
