// Export and import of the whole record.

import { el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { saveCopy } from "../bridge/copy.js";
import { askToPersist, cannotSave } from "../bridge/storage.js";
import { Dialog } from "./frame.js";
import { openInstall } from "./install.js";
import { aside, button, heading, html, PRIMARY, row } from "./parts.js";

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
  const warning = html`${heading("backup.keeping")}<p>${t("backup.safari")}</p>
    ${button(t("backup.install"), "install", openInstall)}`;
  return html`
    <p>${t("backup.about")}</p>
    ${row(
      button(t("backup.export"), "export", () => saveCopy((text) => dialog.tell(text)), {
        kind: PRIMARY,
        action: "export",
      }),
      button(t("backup.import"), "import", () => picker.click(), { action: "import" }),
    )}
    ${picker}${aside("backup.merges")}${storageMayLapse() && warning}`;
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
  const reply = await dialog.request({ type: "import", base64 });
  if (!reply?.answer) return;
  const { clashes, notes } = reply.answer;
  const take = clashes.length ? await chooseGames(clashes) : [];
  if (take.length && !(await dialog.request({ type: "import", base64, take }))) return;
  if (cannotSave()) dialog.tell("", t("backup.notSaved"));
  else dialog.tell([t("backup.imported"), ...notes.map(say)].join(" "));
}

/**
 * The choice between two games under way, one here and one in the backup.
 * @param {GameClash[]} clashes
 * @returns {Promise<string[]>} the slots that take the backup's game: none if it is dismissed
 */
async function chooseGames(clashes) {
  /** @type {(clash: GameClash, side: "here" | "there") => unknown} */
  const option = (clash, side) => html`<label>
    <input type="radio" name=${clash.slot} value=${side} ?checked=${side === "here"}>
    <span><b>${t(`clash.${side}`)}</b> <small>${say(clash[side])}</small></span></label>`;
  const groups = clashes.map(
    (clash) => html`<fieldset class="clash"><legend>${say(clash.title)}</legend>
      ${option(clash, "here")}${option(clash, "there")}</fieldset>`,
  );
  const done = () => dialog.close("done");
  const content = () => html`<p>${t("clash.about")}</p>${groups}
    ${button(t("clash.done"), null, done, { kind: PRIMARY, confirms: true })}`;
  const dialog = new Dialog("clash", t("clash.title"), content, { over: true });
  await dialog.open();
  if ((await dialog.closed) !== "done") return [];
  return [...dialog.body.querySelectorAll("input")]
    .filter(({ checked, value }) => checked && value === "there")
    .map(({ name }) => name);
}
