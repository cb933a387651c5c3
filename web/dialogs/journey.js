// The Journey's map: its levels along the Nile, the stars earned, and what they unlock next.

import { icon } from "../art/icons.js";
import { painted, sample } from "../art/looks.js";
import { moorings, nile } from "../art/nile.js";
import { button, el } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { openLooks } from "./looks.js";

const STARS = [1, 2, 3];
const READING_MS = 5000;
let fading = 0;

export function openJourney() {
  const options = { style: "journey", full: true, kept: true };
  return new Dialog("journey", t("journey.title"), content, options).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  /** @type {JourneyView} */
  const { chapters, next, looks } = await query({ type: "journey" });
  await painted;
  const levels = chapters.flatMap((chapter) => chapter.levels);
  const sections = chapters.map((chapter, index) => stretch(dialog, chapter, index, next));
  const map = el("div", { class: "map", keydown: walk }, ...sections);
  const stop = /** @type {HTMLElement} */ (
    map.querySelector("[aria-current]") ?? map.querySelector(".level")
  );
  stop.tabIndex = 0;
  // The map has a size only once its dialog shows.
  const shown = new ResizeObserver(() => {
    if (!map.clientHeight) return;
    shown.disconnect();
    map.scrollTop +=
      stop.getBoundingClientRect().top - map.getBoundingClientRect().top - map.clientHeight * 0.55;
  });
  shown.observe(map);
  const coming = levels.find((level) => level.number === next);
  return [
    el("p", "unseen", t("journey.keys")),
    el("div", "journey-standing", tally(levels), unlock(looks)),
    map,
    el(
      "div",
      "journey-next",
      el("p", "", coming ? say(coming.about) : t("journey.done")),
      coming &&
        button(
          t("journey.play", { number: next }),
          "play",
          dialog.leaveAnd("level", { number: next }),
          {
            class: "button primary",
            "data-action": "next-level",
          },
        ),
    ),
  ];
}

/** @param {LevelView[]} levels */
function tally(levels) {
  const count = {
    stars: levels.reduce((sum, level) => sum + level.stars, 0),
    most: levels.length * STARS.length,
  };
  const attributes = { class: "tally", role: "img", "aria-label": t("journey.total", count) };
  return el("span", attributes, icon("starFilled"), t("journey.count", count));
}

/** @param {LooksView} looks */
function unlock({ stars, next, looks }) {
  const { kind, id } = next ?? looks[0];
  const words = next
    ? t(`journey.unlock.${kind}`, { count: next.stars - stars, look: t(`look.${kind}.${id}`) })
    : t("journey.unlock.all");
  return el(
    "button",
    { type: "button", class: "unlock", click: () => openLooks() },
    el("span", "", words),
    sample(kind, id),
  );
}

/** @type {(dialog: Dialog, chapter: ChapterView, index: number, next: number | null) => HTMLElement} */
function stretch(dialog, { id, levels }, index, next) {
  const points = moorings(index, levels.length);
  const items = levels.map((level, at) => {
    const item = el("li", "", stone(dialog, level, level.number === next));
    item.style.translate = `${points[at].x}px ${points[at].y}px`;
    return item;
  });
  const name = el(
    "h3",
    { id: `chapter-${id}` },
    el("small", "", t("journey.chapter", { number: index + 1 })),
    " ",
    t(`chapter.${id}`),
  );
  return el(
    "section",
    { class: "chapter", "aria-labelledby": name.id },
    el(
      "div",
      "crossing",
      el("div", "sign", name, tally(levels), el("p", "", t(`chapter.${id}.idea`))),
    ),
    el("div", "stretch", nile(index, id), el("ol", "", ...items)),
  );
}

/** @type {(dialog: Dialog, level: LevelView, isNext: boolean) => HTMLElement} */
function stone(dialog, { number, stars, puzzle, about, locked }, isNext) {
  const label = t(locked ? "journey.level.locked" : "journey.level", {
    number,
    count: stars,
    about,
  });
  const attributes = {
    type: "button",
    class: puzzle ? "level" : "level whole",
    tabindex: -1,
    title: say(about),
    "aria-label": label,
    "aria-current": isNext && "step",
    "aria-disabled": locked && "true",
    "data-level": number,
    "data-stars": stars,
    click: locked ? () => mention(dialog, say(locked)) : dialog.leaveAnd("level", { number }),
  };
  const marks = locked
    ? [icon("lock")]
    : STARS.map((star) => icon(star <= stars ? "starFilled" : "star"));
  return el("button", attributes, el("b", "", number), el("span", "marks", ...marks));
}

/** @type {(dialog: Dialog, words: string) => void} Only for a while, as they lie over the map. */
function mention(dialog, words) {
  dialog.tell(words);
  clearTimeout(fading);
  fading = setTimeout(() => dialog.tell(""), READING_MS);
}

/** @param {KeyboardEvent} event the levels are one stop for Tab, and these keys move among them */
function walk(event) {
  const all = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const from = /** @type {HTMLButtonElement} */ (event.target);
  const chapter = from.closest("ol")?.children.length ?? 0;
  /** @type {Record<string, number>} */
  const steps = {
    ArrowDown: 1,
    ArrowRight: 1,
    ArrowUp: -1,
    ArrowLeft: -1,
    PageDown: chapter,
    PageUp: -chapter,
    End: all.length,
    Home: -all.length,
  };
  if (!chapter || !(event.key in steps) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const to = all[Math.min(Math.max(all.indexOf(from) + steps[event.key], 0), all.length - 1)];
  for (const level of all) level.tabIndex = level === to ? 0 : -1;
  to.focus();
}
