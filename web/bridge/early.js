// The table to paint before Python is up: the last one that it made, or one that the build did.

import { byId } from "../base/dom.js";
import * as storage from "./storage.js";

const VIEW_VERSION = 1; // as in pyramid/view/table.py

/**
 * @param {string} fragment
 * @returns {{table?: TableView, opening?: GameView}} with no table where only Python can tell
 */
export function earlyTable(fragment) {
  const first = storage.isFirstVisit();
  const table = first ? anOpening() : lastTable();
  const own = first || !storage.tab.slot || storage.tab.slot === table?.game.slot;
  const wanted = table && (fragment === "" ? own : fragment === table.game.ownLink);
  return { table: wanted ? table : undefined, opening: first ? table?.game : undefined };
}

/** @returns {TableView} */
function anOpening() {
  const openings = JSON.parse(byId("openings").textContent || "[]");
  return openings[Math.floor(Math.random() * openings.length)];
}

/** The settings of the last table hold whichever game opens. */
export function lastSettings() {
  return lastTable()?.settings;
}

function lastTable() {
  try {
    /** @type {TableView} */
    const table = JSON.parse(storage.lastTable() ?? "");
    const [game, elapsed] = (storage.clockNote(table.game.mode) ?? "").split(":").map(Number);
    if (table.clock.running && game === table.game.id && elapsed > table.clock.elapsed) {
      table.clock.elapsed = elapsed;
    }
    return table.version === VIEW_VERSION ? table : undefined;
  } catch {
    return undefined; // it is only a picture: the save itself is elsewhere
  }
}
