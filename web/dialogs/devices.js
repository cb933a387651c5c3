// Carrying the record to another device: a QR code, a link, and a saved copy.

import { correction, generate } from "lean-qr/nano";
import { el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { HOME } from "../bridge/addresses.js";
import { saveCopy } from "../bridge/copy.js";
import { askToPersist } from "../bridge/storage.js";
import { receiveFile } from "./arrival.js";
import { Dialog, query } from "./frame.js";
import { openInstall, storageMayLapse } from "./install.js";
import { art, aside, button, filePicker, heading, html, row } from "./parts.js";
import { bySheet, pasteField, sendButtons } from "./share.js";

/** @param {boolean} [atCopies] */
export async function openDevices(atCopies) {
  askToPersist();
  const picker = filePicker(async (file) => {
    if (await receiveFile(file, dialog)) dialog.render(); // there is more to hand over
  });

  async function content() {
    const { qr, link } = await query({ type: "handover", address: HOME });
    return html`
      <div class="column">${qr ? scannable(qr, !link?.partial) : aside("devices.noCode")}</div>
      <div class="column">${link && sendable(link, dialog)}
        ${heading("devices.receive")}${pasteField(dialog)}${copies(dialog, picker)}</div>`;
  }

  const dialog = new Dialog("devices", t("devices.title"), content, { kept: true });
  await dialog.open();
  if (atCopies) picker.previousElementSibling?.scrollIntoView({ block: "center" });
}

/** @param {string} link a canvas, since a browser that darkens pages by force leaves that white */
function qrCode(link) {
  const canvas = el("canvas", { "data-qr": true, role: "img", "aria-label": t("devices.code") });
  const code = generate(link, { minCorrectionLevel: correction.L });
  code.toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255] });
  return canvas;
}

/** @type {(qr: LinkView, linkIsWhole: boolean) => unknown} */
const scannable = ({ link, partial }, linkIsWhole) => html`
  ${art(qrCode, link)}
  <p>${t("devices.scan")}
    ${partial && `${say(partial)} ${t(linkIsWhole ? "devices.restByLink" : "devices.restByCopy")}`}</p>`;

/** @type {(link: LinkView, dialog: Dialog) => unknown} */
const sendable = ({ link, partial }, dialog) => html`
  <label class="field">${t("devices.link")}
    <input type="text" readonly data-handover .value=${link}></label>
  ${sendButtons(dialog, t("devices.send"), () => link)}
  <p class="soft">${t("devices.private")} ${partial && `${say(partial)} ${t("devices.restByCopy")}`}</p>`;

// Chrome shares no JSON file, and a copy is restored whatever its name.
/** @param {BackupFile} file */
const asText = ({ name, text }) => ({
  files: [new File([text], name.replace(/json$/, "txt"), { type: "text/plain" })],
});

/** @type {(dialog: Dialog, picker: HTMLElement) => unknown} */
function copies(dialog, picker) {
  /** @param {string} text */
  const tell = (text) => dialog.tell(text);
  const send = () => saveCopy(tell, (file) => bySheet(asText(file)));
  const canSend = navigator.canShare?.(asText({ name: "json", text: "" }));
  const warning = html`${heading("backup.keeping")}<p>${t("backup.safari")}</p>
    ${button(t("backup.install"), "install", openInstall)}`;
  return html`
    ${heading("backup.title")}${aside("backup.about")}
    ${row(
      button(t("backup.export"), "export", () => saveCopy(tell), { action: "export" }),
      canSend && button(t("backup.send"), "share", send, { action: "send-copy" }),
      button(t("backup.import"), "import", () => picker.click(), { action: "import" }),
    )}${picker}${aside("arrival.adds")}${storageMayLapse() && warning}`;
}
