// A result: what was earned, one sentence from the coach, and what to do next.

import { icon } from "../art/icons.js";
import { medal } from "../art/medals.js";
import { button, el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { openScreen } from "../bridge/screens.js";
import { Dialog, query } from "./frame.js";
import { aside, row } from "./parts.js";
import { openShare } from "./share.js";

export async function openEnding() {
  /** @type {EndingView | null} */
  const ending = await query({ type: "ending" });
  if (!ending) return;
  // Made once, so that news from the coach neither shuts the one nor is missed in the other.
  const sums = el("details", "", el("summary", "", t("ending.breakdown")), breakdown(ending));
  const finding = el("p", { class: "finding", role: "status" });
  /** @param {Dialog} dialog */
  async function content(dialog) {
    /** @type {EndingView | null} */
    const now = await query({ type: "ending" });
    if (!now) return [aside("ending.replaced")];
    finding.textContent = now.finding && say(now.finding);
    const [first, ...others] = now.choices.map((choice) => offer(choice, dialog));
    return [
      el("div", "column", earned(now), now.best && possible(now.best), finding),
      el(
        "div",
        "column",
        row(first),
        others.length > 0 && row(...others),
        now.warning && el("p", "soft", say(now.warning)),
        now.points.length > 0 && sums,
      ),
    ];
  }
  const options = { live: true, style: "screens" };
  await new Dialog("ending", say(ending.title), content, options).open();
}

/** @type {(choice: Choice, dialog: Dialog) => HTMLElement} */
function offer({ action, label, request, screen, primary }, dialog) {
  const open = () => (screen === "share" ? openShare() : openScreen(screen ?? ""));
  return button(say(label), null, request ? dialog.leaveAnd(String(request.type), request) : open, {
    class: primary ? "button primary" : "button",
    "data-action": action,
    "data-key": action,
  });
}

/** @param {EndingView} ending */
function earned({ medal: kind, stars, facts, points, score }) {
  const words = [
    kind && el("b", { "data-medal": kind }, t(`ending.medal.${kind}`)),
    points.length > 0 && !kind && el("b", "", t("ending.points", { score })),
    ...facts.map((fact) => el("p", "", say(fact))),
  ];
  const shelf = stars.map(({ earned: has, text }) =>
    el(
      "li",
      { "data-earned": has },
      icon(has ? "starFilled" : "star"),
      el("small", "", say(text)),
      el("span", "unseen", t(has ? "ending.starEarned" : "ending.starMissed")),
    ),
  );
  const count = stars.filter((star) => star.earned).length;
  return el(
    "div",
    "column",
    stars.length > 0 && el("ul", "earned-stars", ...shelf),
    stars.length > 0 &&
      el("span", { class: "unseen", "aria-hidden": "true", "data-stat": "stars" }, count),
    el("div", "summary", kind && medal(kind), el("div", "", ...words)),
  );
}

/** @type {(label: string, points: string | number) => HTMLElement} */
const line = (label, points) =>
  el("tr", "", el("th", { scope: "row" }, label), el("td", "", points));

/** @param {EndingView} ending */
function breakdown({ points, score }) {
  const lines = points.map((each) => line(say(each.text), each.points));
  const total = el("tfoot", "", line(t("figure.score"), score));
  return el("table", "breakdown", el("tbody", "", ...lines), total);
}

/** @param {BestView} best */
function possible({ text, proven, perfect, missed }) {
  const mark = perfect && el("b", "", icon("starFilled"), t("ending.perfect"));
  const left = missed.map((each) => line(say(each.text), `+${each.points}`));
  return el(
    "div",
    { class: "verdict", "data-best": proven ?? "" },
    el("p", "", mark, " ", say(text)),
    left.length > 0 && el("table", "breakdown soft", el("tbody", "", ...left)),
  );
}
