// The table to paint and answer before Python is up: the last that it made, or one of the build's.

import { loadText } from "../base/text.js";
import { resume, useStandIn } from "./connection.js";
import { begin } from "./opening.js";
import { standIn } from "./prepared.js";
import { ofTab } from "./seats.js";
import * as storage from "./storage.js";

const VIEW_VERSION = 3; // as in pyramid/table/view/__init__.py

/**
 * The last table. Its answers hold `by` one release, and its `requests` have had them.
 * @typedef {View & {prepared?: {by: string, answers: unknown[], requests?: Stamped[]}}} Picture
 */

/**
 * @param {string} fragment
 * @returns {{view?: Picture, opening?: GameView}} with no view where only Python can tell
 */
export function earlyView(fragment) {
  const first = begin();
  const view = first ? first.view : lastView();
  const game = view?.table.game;
  const slot = ofTab("slot");
  const own = first || !slot || slot === game?.slot;
  const wanted = fragment === "" ? own : fragment === game?.ownLink;
  if (first) resume(first.requests, true);
  return { view: wanted ? view : undefined, opening: first ? game : undefined };
}

/** @param {GameView} opening its first moves are answered while Python loads */
export function answerOpening({ number }) {
  fetch(new URL(`openings/${number}.json`, import.meta.url))
    .then((response) => response.json())
    .then(
      (packed) => useStandIn(standIn(packed)),
      () => {}, // taps wait for Python, as on any other visit
    );
}

/** @param {Picture} picture its next move is answered while Python starts */
export function answerReturn({ prepared, ...view }) {
  if (!prepared) return;
  const { by, answers, requests = [] } = prepared;
  resume(requests, false);
  if (by !== storage.RELEASE) return;
  const stored = storage.lastTable();
  const lookUp = standIn(structuredClone(answers), view.table.clock);
  /** @type {Stamped[]} */
  const asked = [];
  /** @type {typeof lookUp} A move that is shown is kept, in case the page goes before Python has it. */
  function answer(request) {
    const reply = lookUp(request);
    asked.push({ ...request, ticks: 0 });
    if (!reply?.events.some(({ moves }) => moves)) return reply;
    const picture = JSON.stringify({ ...view, prepared: { ...prepared, requests: asked } });
    return storage.replacePicture(stored, picture) ? reply : undefined;
  }
  loadText().then(
    () => useStandIn(answer),
    () => {}, // the engine reports it
  );
}

/** @returns {Partial<View> | undefined} just its settings, unless a page has been left since */
function lastTable() {
  try {
    return JSON.parse(storage.lastTable() ?? "");
  } catch {
    return undefined; // it is only a picture: the save itself is elsewhere
  }
}

/** They hold whichever game opens. */
export const lastSettings = () => lastTable()?.table?.settings;

function lastView() {
  const view = lastTable();
  const { version, game, clock } = view?.table ?? {};
  if (version !== VIEW_VERSION || !game || !clock) return undefined;
  const [id, elapsed] = (storage.clockNote(game.mode) ?? "").split(":").map(Number);
  if (clock.running && id === game.id && elapsed > clock.elapsed) clock.elapsed = elapsed;
  return /** @type {Picture} */ (view);
}
