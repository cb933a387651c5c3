// The Daily's calendar, with the leaderboards under it.

import { icon } from "../art/icons.js";
import { medal } from "../art/medals.js";
import { button, el, write } from "../base/dom.js";
import { dateText, say, t } from "../base/text.js";
import { untilMidnight } from "../base/time.js";
import { boards } from "./board.js";
import { Dialog, query } from "./frame.js";
import { entry, figure, row } from "./parts.js";
import { openShare } from "./share.js";

/** @type {Record<string, string>} */
const MARKS = { won: "check", perfect: "star", lost: "cross", open: "play" };
const A_MONDAY = "2026-06-0"; // with a 1 after it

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
  // Made once, so that a redraw does not wipe what is being pasted.
  const paste = entry("link", { inputmode: "url" }, async (pasted) => {
    const reply = await dialog.request({ type: "link", pasted });
    if (reply && !reply.events?.some(({ kind }) => kind === "board")) dialog.close();
  });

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
    return [
      el("div", "column", figures, ...month(calendar, choose), actions(calendar, dialog)),
      el("div", "column", ...boards(calendar, dialog), paste),
    ];
  }

  const dialog = new Dialog("daily", t("menu.daily"), content, { live: true });
  tick();
  await dialog.open();
  if (note) dialog.tell(say(note));
  if (date) dialog.body.querySelector(".board")?.scrollIntoView({ block: "center" });
  const timer = setInterval(tick, 1000);
  dialog.closed.then(() => clearInterval(timer));
}

/** @type {(calendar: Calendar, choose: (date: string) => void) => (HTMLElement | false)[]} */
function month(calendar, choose) {
  /** @param {"previous" | "next"} way */
  const turn = (way) =>
    button(t(`daily.${way}Month`), way, () => calendar[way] && choose(calendar[way]), {
      class: "plain",
      "data-key": way,
      "aria-disabled": !calendar[way] && "true",
    });
  const name = el(
    "h3",
    { "aria-live": "polite" },
    dateText(calendar.date, { month: "long", year: "numeric" }),
  );
  const weekdays = [1, 2, 3, 4, 5, 6, 7].map((day) =>
    el("small", { "aria-hidden": "true" }, dateText(A_MONDAY + day, { weekday: "short" })),
  );
  const days = calendar.days.map(({ date, state, late }) => {
    const words = [dateText(date), t(`day.${state}`), late && t("day.late")];
    const attributes = {
      type: "button",
      "data-key": date,
      "data-day": date,
      "data-state": state,
      "data-late": late,
      disabled: state === "future",
      "aria-label": words.filter(Boolean).join(", "),
      "aria-pressed": String(date === calendar.date),
      "aria-current": date === calendar.today && "date",
      click: () => choose(date),
    };
    return el("button", attributes, Number(date.slice(-2)), state in MARKS && icon(MARKS[state]));
  });
  days[0].style.gridColumnStart = String(calendar.firstWeekday + 1);
  const key = ["won", "perfect", "lost"].map((state) =>
    el("li", "", icon(MARKS[state]), t(`day.${state}`)),
  );
  return [
    el("div", "month", turn("previous"), name, turn("next")),
    el("div", "days", ...weekdays, ...days),
    el("ul", "key", ...key, el("li", "", el("span", "late"), t("day.late"))),
    calendar.fullMonth && el("p", "full-month", medal("month"), t("daily.fullMonth")),
  ];
}

/** @type {(calendar: Calendar, dialog: Dialog) => HTMLElement} */
function actions({ date, days }, dialog) {
  const state = days.find((day) => day.date === date)?.state;
  const verb = state === "unplayed" ? "play" : state === "open" ? "resume" : "view";
  const label = t(`daily.${verb}`, { day: dateText(date, { day: "numeric", month: "long" }) });
  return row(
    button(label, null, dialog.leaveAnd("mode", { mode: "daily", date }), {
      class: "button primary",
      "data-action": "play-date",
      "data-key": "play",
    }),
    verb === "view" &&
      button(t("ending.share"), "share", () => openShare(date), {
        "data-action": "share",
        "data-key": "share",
      }),
  );
}
