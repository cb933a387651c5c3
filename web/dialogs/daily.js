// The Daily: the month, the chosen date's stars, and the leaderboards once there is a friend.

import { icon } from "../art/icons.js";
import { button, el, write } from "../base/dom.js";
import { dateText, say, t } from "../base/text.js";
import { untilMidnight } from "../base/time.js";
import { boards } from "./board.js";
import { Dialog, query } from "./frame.js";
import { month } from "./month.js";
import { aside, entry, figure } from "./parts.js";
import { openShare } from "./share.js";

/** @type {(date?: string, note?: Message) => Promise<void>} */
export async function openDaily(date, note) {
  let chosen = date;
  const countdown = el("span");
  const tick = () => {
    const minutes = Math.ceil(untilMidnight() / 60_000);
    write(countdown, t("daily.wait", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
  };
  /** @param {string} day */
  const choose = (day) => {
    chosen = day;
    dialog.tell("");
    dialog.redraw();
  };
  // Made once, so that a redraw neither wipes what is being pasted nor folds it away.
  const paste = entry("link", { inputmode: "url" }, async (pasted) => {
    const reply = await dialog.request({ type: "link", pasted });
    if (reply && !reply.events.some(({ kind }) => kind === "open")) dialog.close();
  });
  const summary = el("summary", { "data-key": "invite" }, t("board.invite"));
  const invitation = el("details", "invitation", summary, aside("board.noFriends"));

  async function content() {
    /** @type {Calendar} */
    const calendar = await query({ type: "calendar", date: chosen });
    const figures = el(
      "dl",
      "figures three",
      figure(t("stats.streak"), calendar.streak),
      figure(t("stats.bestStreak"), calendar.bestStreak),
      figure(t("daily.next"), countdown),
    );
    const alone = calendar.friends.length === 0;
    if (alone && !invitation.contains(paste)) invitation.append(paste);
    const friends = alone ? [invitation] : [...boards(calendar, dialog), paste];
    return [
      el("div", "column", ...month(calendar, choose)),
      el("div", "column", starsOfDate(calendar, dialog), figures, ...friends),
      nextStep(calendar, dialog),
    ];
  }

  const dialog = new Dialog("daily", t("daily.title"), content, { live: true });
  tick();
  await dialog.open();
  if (note) dialog.tell(say(note));
  // A friend's link, or the end of their run, leads to the board.
  if (date) dialog.body.querySelector(".board")?.scrollIntoView({ block: "center" });
  const timer = setInterval(tick, 1000);
  dialog.closed.then(() => clearInterval(timer));
}

/** @type {(calendar: Calendar, dialog: Dialog) => HTMLElement} */
function starsOfDate({ date, chosen }, dialog) {
  const { stars, tries, fewestPasses, best } = chosen;
  const aims = [
    t("daily.star.win"),
    fewestPasses ? t("daily.star.passesKnown", { count: fewestPasses }) : t("daily.star.passes"),
    best ? t("daily.star.bestKnown", { best }) : t("daily.star.best"),
  ];
  const items = stars.map((earned, index) =>
    el(
      "li",
      { "data-earned": earned },
      icon(earned ? "starFilled" : "star"),
      el("span", "unseen", t(earned ? "daily.star.earned" : "daily.star.open")),
      aims[index],
    ),
  );
  const see = button(t("daily.see"), null, dialog.leaveAnd("mode", { mode: "daily", date }), {
    "data-action": "see-date",
    "data-key": "see",
  });
  return el(
    "section",
    "date-stars",
    el("h3", "", dateText(date)),
    el("ul", "", ...items),
    tries > 0 &&
      el("p", "soft", t("daily.tries", { count: tries }), chosen.next === "again" && see),
  );
}

/** @type {(calendar: Calendar, dialog: Dialog) => HTMLElement} It stays in sight, at the foot. */
function nextStep({ date, chosen }, dialog) {
  const { next, late, stars, canShare } = chosen;
  const play = dialog.leaveAnd(next === "again" ? "tryDaily" : "mode", { mode: "daily", date });
  return el(
    "div",
    "next-step",
    late && aside(stars[0] ? "daily.wonLate" : "daily.late"),
    button(t(`daily.${next}`, { date }), null, play, {
      class: "button primary",
      "data-action": "play-date",
      "data-key": "play",
    }),
    canShare &&
      button(t("share.send"), "share", () => openShare(date), {
        "data-action": "share",
        "data-key": "share",
      }),
  );
}
