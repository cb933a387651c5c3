// The players on this device: switching, adding, naming and removing.

import { say, t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { send } from "../bridge/connection.js";
import { saveCopy } from "../bridge/copy.js";
import { askTurn } from "../bridge/lock.js";
import { newSeat, ofTab, otherRecords, removePlayer, SEAT, takeSeat } from "../bridge/seats.js";
import { cannotSave, revision } from "../bridge/storage.js";
import { Dialog, query } from "./frame.js";
import { aside, button, entry, html, items, PRIMARY, row } from "./parts.js";

/** @type {(dialog: Dialog, ...where: Parameters<typeof takeSeat>) => Promise<void>} */
export async function switchPlayer(dialog, ...where) {
  await send({ type: "sync" }); // behind every move, so that the reload loses none
  if (cannotSave() || !takeSeat(...where)) dialog.tell("", t("players.unsaved"));
}

/** @param {import("../bridge/screens.js").ScreenDetails} details */
export async function openPlayers({ name }) {
  if (!name) return new Dialog("players", t("players.title"), content, { live: true }).open();
  await act("rename", { name });
  for (const note of ["screen", "details"]) ofTab(note, ""); // a new player goes to their table
}

/** @param {Dialog} dialog */
async function content(dialog) {
  const view = await query({ type: "players", others: otherRecords() });
  const isAlone = view.players.length === 1;
  /** @param {string} name */
  async function rename(name) {
    if (!(await dialog.request({ type: "rename", name, others: otherRecords() }))) return;
    await dialog.render();
    dialog.tell(t("players.renamed"));
  }
  /** @param {string} name */
  async function add(name) {
    const isFine = await dialog.request({ type: "addPlayer", name, others: otherRecords() });
    if (isFine) switchPlayer(dialog, newSeat(), "players", { name });
  }
  /** @param {PlayerView} player */
  const listed = ({ seat, title, rank }) => html`
    <button type="button" class="mode" data-action="player" aria-current=${seat === SEAT && "true"}
      @click=${() => (seat === SEAT ? dialog.close() : switchPlayer(dialog, seat))}
      ><b>${say(title)}</b><small>${say(rank)}</small></button>`;
  const removal = isAlone ? t("players.afresh") : t("players.remove", { player: view.title });
  return html`
    ${isAlone ? aside("players.about") : html`<div class="halves">${view.players.map(listed)}</div>`}
    ${entry("name", "text", rename, view.name)}${view.hasRoom && entry("newcomer", "text", add)}
    ${button(removal, "trash", () => askToRemove(removal, view), { action: "remove-player" })}`;
}

/** @type {(title: string, view: PlayersView) => Promise<void>} */
async function askToRemove(title, { holdings }) {
  if (document.querySelector('[data-dialog="remove"]')) return; // a double tap asks once
  const copy = () => saveCopy((text) => dialog.tell(text));
  const content = () => html`<p>${t("players.goes")}</p>
    <ul class="prose">${items(holdings.map(say))}</ul>
    ${button(t("backup.export"), "export", copy, { kind: PRIMARY, action: "export" })}
    ${row(
      button(t("players.erase"), "trash", () => dialog.close("yes"), { confirms: true }),
      button(t("players.keep"), null, () => dialog.close()), // last, where Remove has just been
    )}`;
  /** @type {Dialog} */
  const dialog = new Dialog("remove", title, content, { over: true });
  await dialog.open();
  if ((await dialog.closed) === "yes") await askTurn(revision()).take(removePlayer);
}
