// A month of Dailies: the pyramid that its stars build, and its calendar.

import { icon } from "../art/icons.js";
import { medal } from "../art/medals.js";
import { monthPyramid } from "../art/month.js";
import { dateText, firstWeekday, t } from "../base/text.js";
import { art, button, html } from "./parts.js";

/** @type {Record<string, string>} */
const MARKS = { lost: "cross", open: "play" };
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2026-06-0${day}`); // from a Monday

/** @type {(calendar: Calendar, choose: (date: string) => void) => unknown} */
export function month(calendar, choose) {
  const first = firstWeekday();
  const start = `grid-column-start: ${((calendar.firstWeekday - first + 7) % 7) + 1}`;
  const weekdays = [...WEEK.slice(first), ...WEEK.slice(0, first)].map(
    (day) => html`<small aria-hidden="true">${dateText(day, { weekday: "short" })}</small>`,
  );
  const days = calendar.days.map(({ date, state, stars, late }, index) => {
    const facts = { date, state: t(`day.${state}`, { count: stars }) };
    const marks = state in MARKS ? [MARKS[state]] : Array(stars).fill("starFilled");
    return html`<button type="button" .style=${index ? "" : start} data-day=${date}
      data-state=${state} data-stars=${stars} ?data-late=${late} ?disabled=${state === "future"}
      aria-label=${t(late ? "day.labelLate" : "day.label", facts)}
      aria-pressed=${String(date === calendar.date)} aria-current=${date === calendar.today && "date"}
      @click=${() => choose(date)}>${index + 1}<span>${marks.map((mark) => art(icon, mark))}</span></button>`;
  });
  /** @param {"previous" | "next"} way */
  const turn = (way) =>
    button(t(`daily.${way}Month`), way, () => calendar[way] && choose(calendar[way]), {
      kind: "plain",
      off: !calendar[way],
    });
  return html`
    <div class="month">
      ${turn("previous")}
      <div aria-live="polite">
        <h3>${dateText(calendar.date, { month: "long", year: "numeric" })}</h3>
        <small>${t("daily.monthStars", { count: calendar.monthStars })}</small>
      </div>
      ${turn("next")}
    </div>
    <div class="month-picture">${monthPyramid(calendar.days.map(({ stars }) => stars))}</div>
    <div class="days">${weekdays}${days}</div>
    ${calendar.fullMonth && html`<p class="full-month">${medal("month")}${t("daily.fullMonth")}</p>`}`;
}
