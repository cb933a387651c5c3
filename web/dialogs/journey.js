// The Journey's map: its levels along the Nile, the stars earned, and the next look to unlock.

import { ref } from "lit-html/directives/ref.js";
import { icon } from "../art/icons.js";
import { moorings, nile } from "../art/nile.js";
import { say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { button, html, PRIMARY, star, threeStars } from "./parts.js";
import { nextLook } from "./progress.js";

const READING_MS = 5000;
let fading = 0;

export function openJourney() {
  const options = { style: "journey", full: true, kept: true };
  return new Dialog("journey", t("journey.title"), content, options).open();
}

/** @param {Dialog} dialog */
async function content(dialog) {
  const { chapters, next, looks } = await query({ type: "journey" });
  const levels = chapters.flatMap((chapter) => chapter.levels);
  const coming = levels.find((level) => level.number === next);
  const play = dialog.leaveAnd("level", { number: next ?? 1 });
  return html`
    <p class="unseen">${t("journey.keys")}</p>
    <div class="journey-standing across apart">${tally(levels)}${nextLook(looks)}</div>
    <div class="map vivid" @keydown=${walk} ${ref(showPlace)}>
      ${chapters.map((chapter, index) => stretch(dialog, chapter, index, next))}
    </div>
    <div class="journey-next across apart">
      <p>${coming ? say(coming.about) : t("journey.done")}</p>
      ${coming && button(t(coming.started ? "journey.resume" : "journey.play", { number: next }), "play", play, { kind: PRIMARY, action: "next-level" })}
    </div>`;
}

/** @param {Element} [map] it has a size only once its dialog shows */
function showPlace(map) {
  if (!map) return;
  const shown = new ResizeObserver(() => {
    const stop = map.querySelector('[tabindex="0"]');
    if (!stop || !map.clientHeight) return;
    shown.disconnect();
    map.scrollTop +=
      stop.getBoundingClientRect().top - map.getBoundingClientRect().top - map.clientHeight * 0.55;
  });
  shown.observe(map);
}

/** @param {LevelView[]} levels */
function tally(levels) {
  const stars = levels.reduce((sum, level) => sum + level.stars, 0);
  const count = { stars, most: levels.length * 3 };
  return html`<span class="tally across" role="img" aria-label=${t("journey.total", count)}
    >${star(true)}${t("journey.count", count)}</span>`;
}

/** @type {(dialog: Dialog, chapter: ChapterView, index: number, next: number | null) => unknown} */
function stretch(dialog, { id, levels }, index, next) {
  const stones = moorings(index, levels.length).map(
    ({ x, y }, at) =>
      html`<li .style=${`translate: ${x}px ${y}px`}>${stone(dialog, levels[at], next)}</li>`,
  );
  return html`<section class="chapter" aria-labelledby="chapter-${id}">
    <div class="crossing"><div class="sign">
      <h3 id="chapter-${id}"><small>${t("journey.chapter", { number: index + 1 })}</small> ${t(`chapter.${id}`)}</h3>
      ${tally(levels)}<p>${t(`chapter.${id}.idea`)}</p>
    </div></div>
    <div class="stretch">${nile(index, id)}<ol>${stones}</ol></div>
  </section>`;
}

/** @type {(dialog: Dialog, level: LevelView, next: number | null) => unknown} */
function stone(dialog, { number, stars, puzzle, about, locked, started }, next) {
  const facts = { number, count: stars, about };
  const state = locked ? ".locked" : started ? ".started" : "";
  const click = locked ? () => mention(dialog, say(locked)) : dialog.leaveAnd("level", { number });
  return html`<button type="button" class=${puzzle ? "level" : "level whole"} title=${say(about)}
    tabindex=${number === (next ?? 1) ? 0 : -1} data-level=${number} data-stars=${stars}
    aria-label=${t(`journey.level${state}`, facts)}
    aria-current=${number === next && "step"} aria-disabled=${locked && "true"} @click=${click}>
    <b>${number}</b><span class="marks">${locked ? icon("lock") : threeStars(stars)}</span>
    ${started && html`<span class="started">${icon("play")}</span>`}
  </button>`;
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
