// A date's leaderboard, the month's totals, and the friends on them.

import { button, el } from "../base/dom.js";
import { clockText, t } from "../base/text.js";
import { confirm } from "./confirm.js";
import { aside, grid, heading, toggle } from "./parts.js";

/** @typedef {import("./frame.js").Dialog} Dialog */
/** @typedef {import("../base/dom.js").Child} Child */

/** @type {(calendar: Calendar, dialog: Dialog) => Child[]} */
export function boards(calendar, dialog) {
  const { date, board, totals, friends, best } = calendar;
  const runs = board.map((run) => {
    const notes = [!run.won && t("board.gaveUp"), run.assisted && t("tag.assisted")];
    const watch = dialog.leaveAnd("watch", { date, friend: run.friend });
    return standing(run, notes.filter(Boolean).join(" · "), clockText(run.elapsed), [
      run.watch &&
        button(t("board.watch", { name: run.name }), "eye", watch, {
          class: "plain",
          "data-action": "watch",
          "data-key": `watch-${run.friend}`,
        }),
    ]);
  });
  const sums = totals.map((sum) => standing(sum, "", `${sum.wins}/${sum.played}`));
  const first = ["board.rank", "board.player", "figure.score"];
  return [
    heading("board.title", { date }),
    runs.length ? grid([...first, "figure.time"], runs, "board") : aside("board.empty"),
    best && aside("board.best", { best }),
    aside("board.trust"),
    toggle("hideAssisted", () => dialog.redraw()),
    sums.length > 0 && heading("board.totals"),
    sums.length > 0 && grid([...first, "stats.wins"], sums, "totals"),
    heading("board.friends"),
    friends.length
      ? el("ul", "friends", ...friends.map((friend) => listed(friend, dialog)))
      : aside("board.noFriends"),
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

/** @type {(friend: Calendar["friends"][0], dialog: Dialog) => HTMLElement} */
function listed({ id, name }, dialog) {
  async function remove() {
    if (!(await confirm("ask.removeFriend"))) return;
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
