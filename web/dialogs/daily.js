// The Daily: the month, the chosen date's stars, and the leaderboards once there is a friend.

import { icon } from "../art/icons.js";
import { monthPyramid } from "../art/month.js";
import { trophy } from "../art/trophies.js";
import { el, write } from "../base/dom.js";
import { dateText, firstWeekday, say, t } from "../base/text.js";
import { untilMidnight } from "../base/time.js";
import { otherRecords } from "../bridge/seats.js";
import { Dialog, query } from "./frame.js";
import { leaderboards } from "./leaderboards.js";
import { art, aside, button, figure, html, star } from "./parts.js";
import { tiles } from "./play.js";
import { openShare, pasteField } from "./share.js";

/** @param {import("../bridge/screens.js").ScreenDetails} details */
export async function openDaily({ day, date, note }) {
  let chosen = date ?? day;
  const countdown = el("span");
  const tick = () => {
    const minutes = Math.ceil(untilMidnight() / 60_000);
    write(countdown, t("daily.wait", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
  };
  /** @param {string} other */
  const choose = (other) => {
    chosen = other;
    dialog.tell("");
    dialog.render();
  };

  async function content() {
    const calendar = await query({ type: "calendar", date: chosen, others: otherRecords() });
    const friends = calendar.hasCompany
      ? [leaderboards(calendar, dialog), pasteField(dialog)]
      : html`<details class="invitation"><summary>${t("board.invite")}</summary>
          ${aside("board.noFriends")}${pasteField(dialog)}</details>`;
    const body = html`
      <div class="column">${month(calendar, choose)}</div>
      <div class="column">
        ${starsOfDate(calendar, dialog)}${tiles(calendar.others, dialog)}
        <dl class="figures lesser">
          ${figure("stats.streak", calendar.streak)}
          ${figure("stats.bestStreak", calendar.bestStreak)}
          ${figure("daily.next", countdown)}
        </dl>
        ${friends}
      </div>`;
    return { body, foot: nextStep(calendar, dialog) };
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

/** @type {(calendar: Calendar, dialog: Dialog) => unknown} */
function starsOfDate({ date, chosen: { difficulty, stars, tries, see } }, dialog) {
  return html`<section class="date-stars list">
    <h3>${dateText(date)}</h3>
    <p>${say(difficulty)}</p>
    <ul class="list">${stars.map(
      ({ earned, text }) => html`<li class="across" ?data-earned=${earned}>${star(earned)}
        <span class="unseen">${t(earned ? "daily.star.earned" : "daily.star.open")}</span>${say(text)}</li>`,
    )}</ul>
    ${tries > 0 && html`<p class="across apart">${t("daily.tries", { count: tries })}${see && dialog.offer(see)}</p>`}
  </section>`;
}

/** @type {(calendar: Calendar, dialog: Dialog) => unknown} */
const nextStep = ({ date, chosen: { notes, play, canShare } }, dialog) => html`
  ${notes.map((note) => html`<p class="soft">${say(note)}</p>`)}${dialog.offer(play)}
  ${canShare && button(t("share.send"), "share", () => openShare(date), { action: "share" })}`;

/** @type {Record<string, string>} */
const MARKS = { lost: "cross", open: "play" };
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2026-06-0${day}`); // from a Monday

/** @type {(calendar: Calendar, choose: (date: string) => void) => unknown} */
function month(calendar, choose) {
  const first = firstWeekday();
  const start = `grid-column-start: ${((calendar.firstWeekday - first + 7) % 7) + 1}`;
  const weekdays = [...WEEK.slice(first), ...WEEK.slice(0, first)].map(
    (day) => html`<small aria-hidden="true">${dateText(day, { weekday: "narrow" })}</small>`,
  );
  const days = calendar.days.map(({ date, state, stars, late, met }, index) => {
    const facts = { date, state: t(`day.${state}`, { count: stars }) };
    const marks = state in MARKS ? [MARKS[state]] : Array(stars).fill("starFilled");
    const count = met.filter(Boolean).length;
    const label = t(late ? "day.labelLate" : "day.label", facts);
    const pips = html`<span class="pips">${met.map((has) => html`<i ?data-met=${has}></i>`)}</span>`;
    return html`<button type="button" .style=${index ? "" : start} data-day=${date}
      data-state=${state} data-stars=${stars} ?data-late=${late} ?disabled=${state === "future"}
      aria-label=${count ? t("day.withExpeditions", { label, count }) : label}
      aria-pressed=${String(date === calendar.date)} aria-current=${date === calendar.today && "date"}
      @click=${() => choose(date)}>${index + 1}<span>${marks.map((mark) => art(icon, mark))}</span>${count > 0 && pips}</button>`;
  });
  /** @param {"previous" | "next"} way */
  const turn = (way) =>
    button(t(`daily.${way}Month`), way, () => calendar[way] && choose(calendar[way]), {
      kind: "plain",
      off: !calendar[way],
    });
  return html`
    <div class="month across apart">
      ${turn("previous")}
      <div aria-live="polite">
        <h3>${dateText(calendar.date, { month: "long", year: "numeric" })}</h3>
        <small>${t("daily.monthStars", { count: calendar.monthStars })}</small>
      </div>
      ${turn("next")}
    </div>
    <div class="month-picture">${monthPyramid(calendar.days.map(({ stars }) => stars))}</div>
    <div class="days">${weekdays}${days}</div>
    <div class="trophies across"><ul class="across">${calendar.trophies.map((each) => cup(each, calendar.date))}</ul><p>${say(calendar.trophyWay)}</p></div>`;
}

/** @type {(trophy: TrophyView, date: string) => unknown} With the won dates that it needs. */
const cup = ({ kind, needed, earned }, date) => html`
  <li data-trophy=${kind} ?data-earned=${earned}>${art(trophy, kind, Number(date.slice(5, 7)))}<small aria-hidden="true">${needed}</small>
    <span class="unseen">${t(earned ? "daily.star.earned" : "daily.star.open")} ${t(`trophy.${kind}`)}</span></li>`;
