// Taking in a hand-over or a saved copy: the question before, and the choice between two games.

import { el } from "../base/dom.js";
import { clearNotices, notify } from "../base/notices.js";
import { say, t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { openScreen } from "../bridge/screens.js";
import { newSeat, ofTab, otherRecords } from "../bridge/seats.js";
import { cannotSave } from "../bridge/storage.js";
import { Dialog } from "./frame.js";
import { aside, button, html, items, PRIMARY, row } from "./parts.js";
import { switchPlayer } from "./players.js";

/** @typedef {{handover?: string, base64?: string}} Copy */

/** @param {import("../bridge/screens.js").ScreenDetails} details */
export async function openArrival({ handover, base64, agreed }) {
  const copy = { handover, base64 };
  if (!handover && !base64) return;
  if (!agreed) {
    const { answer } = await act("offer", { ...copy, others: otherRecords(), reads: true });
    if (!answer || !(await ask(answer, copy))) return;
  }
  const notes = await merge(copy, async (request) => (await act("import", request)).answer);
  ofTab("details", "");
  if (!notes) return;
  const back = { type: "button", class: "save-copy", click: () => openScreen("devices") };
  const way = el("button", { ...back, "data-action": "devices" }, el("u", "", t("arrival.back")));
  clearNotices();
  notify([t("arrival.done"), ...notes].join(" "), way);
}

/** @type {(file: File, dialog: Dialog) => Promise<boolean>} Whether it was merged. */
export async function receiveFile(file, dialog) {
  if (!(await dialog.request({ type: "backupSize", size: file.size }))) return false;
  // As bytes, since Python works out how an editor may have encoded it.
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsDataURL(file);
  });
  if (reader.error) dialog.tell("", t("backup.unreadable"));
  if (reader.error) return false;
  const copy = { base64: String(reader.result).split(",").slice(1).at(-1) ?? "" };
  const offer = (await dialog.request({ type: "offer", ...copy, others: otherRecords() }))?.answer;
  if (!offer || !(offer.isRoutine || (await ask(offer, copy, true)))) return false;
  const notes = await merge(
    copy,
    async (request) => (await dialog.request({ type: "import", ...request }))?.answer,
  );
  if (notes && cannotSave()) dialog.tell("", t("backup.notSaved"));
  else if (notes) dialog.tell([t("backup.imported"), ...notes].join(" "));
  return Boolean(notes);
}

/** @type {(offer: Offer, copy: Copy, over?: boolean) => Promise<boolean>} Whether to merge it here. */
async function ask(
  { question, holdings, partial, here, owner, isStranger, isRoutine },
  copy,
  over,
) {
  /** @type {(label: string, action: string, seat: () => string) => unknown} */
  const elsewhere = (label, action, seat) =>
    button(
      label,
      "players",
      () => switchPlayer(dialog, seat(), "arrival", { ...copy, agreed: true }),
      {
        kind: owner ? PRIMARY : "button",
        action,
      },
    );
  const body = html`<ul class="prose">${items(holdings.map(say))}</ul>
    ${partial && html`<p>${say(partial)}</p>`}${aside(isRoutine ? "arrival.adds" : "arrival.mixes")}`;
  const foot = row(
    owner && elsewhere(t("arrival.as", { player: owner.title }), "as-owner", () => owner.seat),
    button(say(here), null, () => dialog.close("yes"), {
      kind: isRoutine ? PRIMARY : "button",
      confirms: true,
    }),
    isStranger && elsewhere(t("arrival.new"), "as-new-player", newSeat),
  );
  /** @type {Dialog} */
  const dialog = new Dialog("arrival", say(question), () => ({ body, foot }), {
    over,
    kept: !over,
  });
  await dialog.open();
  if (!over) ofTab("details", JSON.stringify(copy)); // the link has left the address
  const answer = await dialog.closed;
  ofTab("details", "");
  return answer === "yes";
}

/**
 * @param {Copy} copy
 * @param {(request: Requests["import"]) => Promise<ImportReport | undefined>} send
 * @returns {Promise<string[] | undefined>} what there is to say, unless it was refused
 */
async function merge(copy, send) {
  const report = await send(copy);
  const take = report?.clashes.length ? await chooseGames(report.clashes) : [];
  return take.length && !(await send({ ...copy, take })) ? undefined : report?.notes.map(say);
}

/**
 * The choice between two games under way, one here and one in the backup.
 * @param {GameClash[]} clashes
 * @returns {Promise<string[]>} the slots that take the backup's game: none if it is dismissed
 */
async function chooseGames(clashes) {
  /** @type {(clash: GameClash, side: "here" | "there") => unknown} */
  const option = (clash, side) => html`<label class="item">
    <input type="radio" name=${clash.slot} value=${side} ?checked=${side === "here"}>
    <span><b>${t(`clash.${side}`)}</b> <small>${say(clash[side])}</small></span></label>`;
  const groups = clashes.map(
    (clash) => html`<fieldset class="list"><legend>${say(clash.title)}</legend>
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
