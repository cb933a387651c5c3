// A month of Dailies: the pyramid that its stars build, and its calendar.

import { icon } from "../art/icons.js";
import { medal } from "../art/medals.js";
import { monthPyramid } from "../art/month.js";
import { button, el } from "../base/dom.js";
import { dateText, firstWeekday, t } from "../base/text.js";

/** @type {Record<string, string>} */
const MARKS = { lost: "cross", open: "play" };
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2026-06-0${day}`); // from a Monday

/** @typedef {(date: string) => void} Choose */

/** @type {(calendar: Calendar, choose: Choose) => (HTMLElement | false)[]} */
export function month(calendar, choose) {
  /** @param {"previous" | "next"} way */
  const turn = (way) =>
    button(t(`daily.${way}Month`), way, () => calendar[way] && choose(calendar[way]), {
      class: "plain",
      "data-key": way,
      "aria-disabled": !calendar[way] && "true",
    });
  const name = el(
    "div",
    { "aria-live": "polite" },
    el("h3", "", dateText(calendar.date, { month: "long", year: "numeric" })),
    el("small", "", t("daily.monthStars", { count: calendar.monthStars })),
  );
  const first = firstWeekday();
  const weekdays = [...WEEK.slice(first), ...WEEK.slice(0, first)].map((day) =>
    el("small", { "aria-hidden": "true" }, dateText(day, { weekday: "short" })),
  );
  const days = calendar.days.map((day) => dayButton(day, calendar, choose));
  days[0].style.gridColumnStart = String(((calendar.firstWeekday - first + 7) % 7) + 1);
  return [
    el("div", "month", turn("previous"), name, turn("next")),
    el("div", "month-picture", monthPyramid(calendar.days.map(({ stars }) => stars))),
    el("div", "days", ...weekdays, ...days),
    calendar.fullMonth && el("p", "full-month", medal("month"), t("daily.fullMonth")),
  ];
}

/** @type {(day: CalendarDay, calendar: Calendar, choose: Choose) => HTMLElement} */
function dayButton({ date, state, stars, late }, calendar, choose) {
  const facts = { date, state: t(`day.${state}`, { count: stars }) };
  const attributes = {
    type: "button",
    "data-key": date,
    "data-day": date,
    "data-state": state,
    "data-stars": stars,
    "data-late": late,
    disabled: state === "future",
    "aria-label": t(late ? "day.labelLate" : "day.label", facts),
    "aria-pressed": String(date === calendar.date),
    "aria-current": date === calendar.today && "date",
    click: () => choose(date),
  };
  const marks = state in MARKS ? [MARKS[state]] : Array(stars).fill("starFilled");
  return el(
    "button",
    attributes,
    Number(date.slice(-2)),
    el("span", "", ...marks.map((mark) => icon(mark))),
  );
}
