// A date's leaderboard, the month's totals, and the friends on them.

import { clockText, say, t } from "../base/text.js";
import { otherRecords } from "../bridge/seats.js";
import { confirm } from "./confirm.js";
import { aside, button, heading, html, setting } from "./parts.js";

/** @typedef {import("./frame.js").Dialog} Dialog */

/** @type {(calendar: Calendar, dialog: Dialog) => unknown} */
export function leaderboards({ date, board, totals, friends }, dialog) {
  const runs = board.map((run) => {
    const notes = [!run.wins && t("board.gaveUp"), run.assisted && t("board.assisted")];
    const watch = async () =>
      (await dialog.request({
        type: "watch",
        date,
        friend: run.friend ?? 0,
        others: otherRecords(),
      })) && dialog.close();
    const label = t("board.watch", { name: run.seated ?? run.name });
    const eye = run.watch && button(label, "eye", watch, { kind: "plain", action: "watch" });
    return standing(run, clockText(run.elapsed), notes.filter(Boolean).join(" · "), eye);
  });
  const sums = totals.map((sum) =>
    standing(sum, t("board.wins", { wins: sum.wins, played: sum.played })),
  );
  return html`
    ${heading("board.title", { date })}
    ${runs.length ? table("board", "board.time", runs) : aside("board.empty")}
    <p class="soft">${t("board.first")} ${t("board.trust")}</p>
    ${setting("hideAssisted", () => dialog.render())}
    ${sums.length > 0 && [heading("board.totals"), table("totals", "stats.wins", sums)]}
    ${friends.length > 0 && heading("board.friends")}
    <ul class="friends">${friends.map((friend) => listed(friend, dialog))}</ul>`;
}

/** @type {(kind: string, last: string, rows: unknown[]) => unknown} */
function table(kind, last, rows) {
  const keys = ["board.rank", "board.player", "board.score", last];
  return html`<table class=${kind}>
    <thead><tr>${keys.map((key) => html`<th scope="col">${t(key)}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** @param {string | null} name */
const nameOf = (name) =>
  html`<bdi>${name === null ? t("board.you") : name || t("friend.nameless")}</bdi>`;

/** @type {(entry: Standing, last: string, note?: string, control?: unknown) => unknown} */
const standing = ({ rank, friend, name, seated, score }, last, note, control) => html`
  <tr ?data-own=${friend === null}>
    <td>${rank}</td>
    <th scope="row"><div class="across apart"><span>${nameOf(seated ? say(seated) : name)} <small>${note}</small></span>${control}</div></th>
    <td>${score}</td>
    <td>${last}</td>
  </tr>`;

/** @type {(friend: FriendName, dialog: Dialog) => unknown} */
function listed({ id, name }, dialog) {
  async function remove() {
    if (!(await confirm("ask.removeFriend", { name }))) return;
    await dialog.request({ type: "removeFriend", friend: id });
    dialog.render();
  }
  const options = { kind: "plain", action: "remove-friend" };
  return html`<li class="across apart">${nameOf(name)}${button(t("board.remove", { name }), "trash", remove, options)}</li>`;
}
