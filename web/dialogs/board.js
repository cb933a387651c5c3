// A date's leaderboard, the month's totals, and the friends on them.

import { button, el } from "../base/dom.js";
import { clockText, t } from "../base/text.js";
import { confirm } from "./confirm.js";
import { aside, grid, heading, toggle } from "./parts.js";

/** @typedef {import("./frame.js").Dialog} Dialog */
/** @typedef {import("../base/dom.js").Child} Child */

/** @type {(calendar: Calendar, dialog: Dialog) => Child[]} */
export function boards(calendar, dialog) {
  const { date, board, totals, friends, chosen } = calendar;
  const runs = board.map((run) => {
    const notes = [!run.wins && t("board.gaveUp"), run.assisted && t("board.assisted")];
    const watch = async () => {
      if (chosen.watchingCosts && !(await confirm("ask.watch"))) return;
      dialog.leaveAnd("watch", { date, friend: run.friend })();
    };
    return standing(run, notes.filter(Boolean).join(" · "), clockText(run.elapsed), [
      run.watch &&
        button(t("board.watch", { name: run.name }), "eye", watch, {
          class: "plain",
          "data-action": "watch",
          "data-key": `watch-${run.friend}`,
        }),
    ]);
  });
  const sums = totals.map((sum) =>
    standing(sum, "", t("board.wins", { wins: sum.wins, played: sum.played })),
  );
  const first = ["board.rank", "board.player", "board.score"];
  return [
    heading("board.title", { date }),
    runs.length ? grid([...first, "board.time"], runs, "board") : aside("board.empty"),
    el("p", "soft", t("board.first"), " ", t("board.trust")),
    toggle("hideAssisted", () => dialog.redraw()),
    sums.length > 0 && heading("board.totals"),
    sums.length > 0 && grid([...first, "stats.wins"], sums, "totals"),
    heading("board.friends"),
    el("ul", "friends", ...friends.map((friend) => listed(friend, dialog))),
  ];
}

/** @param {string | null} name */
const nameOf = (name) =>
  el("bdi", "", name === null ? t("board.you") : name || t("friend.nameless"));

/** @type {(entry: Standing, note: string, last: string, extras?: Child[]) => HTMLElement} */
function standing({ rank, friend, name, score }, note, last, extras = []) {
  const who = el("div", "", el("span", "", nameOf(name), " ", el("small", "", note)), ...extras);
  return el(
    "tr",
    { "data-own": friend === null },
    el("td", "", rank),
    el("th", { scope: "row" }, who),
    el("td", "", score),
    el("td", "", last),
  );
}

/** @type {(friend: FriendName, dialog: Dialog) => HTMLElement} */
function listed({ id, name }, dialog) {
  async function remove() {
    if (!(await confirm("ask.removeFriend", { name }))) return;
    await dialog.request({ type: "removeFriend", friend: id });
    dialog.redraw();
  }
  const attributes = { class: "plain", "data-action": "remove-friend", "data-key": `friend-${id}` };
  return el(
    "li",
    "",
    nameOf(name),
    button(t("board.remove", { name }), "trash", remove, attributes),
  );
}
