// A first visit's play, stored after each request until Python has saved it as a game.
// All tabs share it, and the one that has played most stands.

import { carryOn, ticks } from "../base/time.js";
import * as storage from "./storage.js";

/**
 * The `entropy` gives the game its id, so that it is one game in whichever tab Python plays it.
 * @typedef {{number: number, entropy: number, ticks: number, requests: Stamped[]}} Play
 */

/** @type {Play | undefined} */
let own;
/** How many of its requests are known to have been stored. */
let kept = 0;
/** Whether a link leads to another game, to which later requests belong. */
let ledAway = false;

/** @param {Play} play */
const viewOf = ({ number }) => OPENINGS.find(({ table }) => table.game.number === number);

/** @returns {Play | undefined} */
function stored() {
  try {
    /** @type {Play} */
    const play = JSON.parse(storage.opening() ?? "");
    const figures = [play.entropy, play.ticks, ...play.requests.map((each) => each.ticks)];
    return viewOf(play) && figures.every(Number.isInteger) ? play : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Play} play */
function keep(play) {
  if (play.requests.length < (stored()?.requests.length ?? 0)) return;
  if (storage.keepOpening(JSON.stringify({ ...play, ticks: ticks() }))) kept = play.requests.length;
}

/** @returns {{view?: View, requests: Stamped[]} | undefined} nothing on a return visit */
export function begin() {
  own = stored();
  if (!own && storage.isFirstVisit()) {
    const { game } = OPENINGS[Math.floor(Math.random() * OPENINGS.length)].table;
    const entropy = Math.floor(Math.random() * 2 ** 52);
    own = { number: Number(game.number), entropy, ticks: 0, requests: [] };
  }
  if (!own) return undefined;
  carryOn(own.ticks);
  keep(own);
  return { view: viewOf(own), requests: [...own.requests] };
}

/** @type {(request: Stamped) => boolean} Whether it is part of the opening. */
export function note(request) {
  if (!own) return false;
  if (request.fragment && request.fragment !== viewOf(own)?.table.game.ownLink) ledAway = true;
  if (ledAway || request.reads || "fragment" in request) return false;
  own.requests.push(request);
  keep(own);
  return true;
}

/** Stores the clock. Another tab may have played on, or saved the game: then that stands. */
export function noteTime() {
  const play = stored();
  if (own && play && ticks() > play.ticks) keep(own);
}

/** @returns {Stamped[]} for Python, now that it is up: a request that deals, then the play */
export function take() {
  const [mine, latest] = [own, stored()];
  if (!mine && latest) return []; // this tab shows another game
  own = undefined;
  storage.spendOpening();
  if (!mine || (!latest && kept === mine.requests.length)) return []; // another tab has saved it
  const play = latest && latest.requests.length > mine.requests.length ? latest : mine;
  const [first] = play.requests;
  if (!first) return [];
  carryOn(play.ticks);
  const { ticks, now, today } = first;
  const opening = viewOf(play)?.table.game;
  return [{ type: "sync", opening, entropy: play.entropy, ticks, now, today }, ...play.requests];
}
