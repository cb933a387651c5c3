// The table to paint before Python is up: the last one that it made, or one that the build did.

import { resume, useStandIn } from "./connection.js";
import { begin } from "./opening.js";
import { standIn } from "./prepared.js";
import { ofTab } from "./seats.js";
import * as storage from "./storage.js";

const VIEW_VERSION = 3; // as in pyramid/table/view/__init__.py

/**
 * @param {string} fragment
 * @returns {{view?: View, opening?: GameView}} with no view where only Python can tell
 */
export function earlyView(fragment) {
  const first = begin();
  const view = first ? first.view : lastView();
  const game = view?.table.game;
  const slot = ofTab("slot");
  const own = first || !slot || slot === game?.slot;
  const wanted = fragment === "" ? own : fragment === game?.ownLink;
  if (first) resume(first.requests);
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
  return /** @type {View} */ (view);
}
