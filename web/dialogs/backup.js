// Export and import of the whole record.

import { button, el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { askToPersist, cannotSave } from "../bridge/storage.js";
import { chooseGames } from "./clash.js";
import { Dialog, query } from "./frame.js";
import { openInstall } from "./install.js";
import { aside, heading, row } from "./parts.js";

// Every browser on an iPhone or iPad is Safari inside. Only an installed app is spared its clearing.
export const storageMayLapse = () =>
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

export function openBackup() {
  askToPersist();
  return new Dialog("backup", t("backup.title"), content).open();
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
    ...(storageMayLapse() ? safariWarning() : []),
  ];
}

const safariWarning = () => [
  heading("backup.keeping"),
  el("p", "", t("backup.safari")),
  button(t("backup.install"), "install", openInstall),
];

/** @param {Dialog} dialog */
async function exportFile(dialog) {
  /** @type {BackupFile} */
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
  /** @type {Reply<ImportReport> | undefined} */
  const reply = await dialog.request({ type: "import", base64 });
  if (!reply?.answer) return;
  const { clashes, notes } = reply.answer;
  const take = clashes.length ? await chooseGames(clashes) : [];
  if (take.length && !(await dialog.request({ type: "import", base64, take }))) return;
  if (cannotSave()) dialog.tell("", t("backup.notSaved"));
  else dialog.tell([t("backup.imported"), ...notes.map(say)].join(" "));
}
