// What just happened, as motion, sound and speech.

import { speak } from "../base/notices.js";
import { say } from "../base/text.js";
import { onWatching, watching } from "../base/time.js";
import { follow } from "../bridge/actions.js";
import { cardButton, onBoard, spots } from "./cards.js";
import { celebrationIn } from "./celebrations.js";
import {
  celebrate,
  deal,
  FLOURISH,
  floatPoints,
  flourish,
  landFlights,
  markRow,
  shake,
} from "./motion.js";
import { geometry } from "./room.js";
import { drawControl } from "./tray.js";

/** @param {(sound: typeof import("../base/sound.js")) => void} use the game is whole without it */
const withSound = (use) => import("../base/sound.js").then(use).catch(() => {});

/** @type {(events: GameEvent[], view: View, before?: View) => void} */
export function presentEvents(events, view, before) {
  for (const event of events) {
    animate(event, view.table);
    const { sound, then } = event;
    if (then) setTimeout(follow, FLOURISH, then);
    if (sound && view.table.settings.sound) withSound(({ playSound }) => playSound(sound));
  }
  if (before?.table.settings.sound && !view.table.settings.sound) withSound(({ rest }) => rest());
  const movable = Object.keys(view.marks).filter((each) => view.marks[each].includes("stirring"));
  stirLater(movable, events.length > 0);

  const words = events.flatMap((event) => event.words.map(say));
  // A sentence that still stands is said again only when the player asks.
  const heard = events.some(({ kind }) => kind === "asked") ? [] : (before?.advice.sentences ?? []);
  const said = [...words, ...heard.map(say)];
  words.push(...view.advice.sentences.map(say).filter((each) => !said.includes(each)));
  if (lightOf(view) !== lightOf(before)) words.push(lightOf(view));
  words.push(untoldPrice(view));
  const text = words.filter(Boolean).join(" ");
  if (text) speak(text);
}

/** @param {View} [view] */
function lightOf(view) {
  const light = view?.badges.find(({ kind }) => kind === "winnable" || kind === "unwinnable");
  return light ? say(light.text) : "";
}

let toldPrice = "";

/** @param {View} view a pause or a playback hides the price of help, and it is no news after */
function untoldPrice({ badges, playback, table }) {
  if (playback || table.paused) return "";
  const before = toldPrice;
  const note = badges.find(({ kind }) => kind === "note");
  toldPrice = note ? say(note.text) : "";
  return toldPrice === before ? "" : toldPrice;
}

/** @type {(event: GameEvent, table: TableView) => void} */
function animate(event, { cards, layout, settings, goal }) {
  const { kind, card, points } = event;
  if (event.moves || kind === "deal") landFlights();
  if (kind === "deal") {
    const laid = cards.filter(onBoard).map((each) => cardButton(each.card));
    deal(laid, layout.stock === "none" ? geometry.pile : geometry.stock);
  } else if (kind === "refused") {
    shake(card ? cardButton(card).firstElementChild : drawControl.firstElementChild);
  } else if (kind === "move") {
    const places = (event.cards ?? []).flatMap((each) => spots.get(each)?.from ?? []);
    const highest = places.sort((a, b) => a.y - b.y)[0];
    if (points && highest && !settings.hideFigures && !goal?.targets.length)
      floatPoints(points, highest);
    for (const row of event.rows ?? [])
      markRow(geometry.slots.filter(({ at }) => row.includes(at)));
  } else if (kind === "cleared") {
    flourish(celebrationIn(geometry.sky, geometry.card, "sun"));
  } else if (kind === "finished" && event.won) {
    const removed = cards.filter(({ place }) => place === "removed").sort((a, b) => a.at - b.at);
    celebrate(
      removed.map((each) => cardButton(each.card)),
      celebrationIn(geometry.sky, geometry.card),
      Boolean(event.newBest),
    );
  }
}

const STIR_AFTER = 7000;
/** @type {string[]} */
let stirring = [];
/** @type {number | undefined} */
let timer;

/** @type {(cards: string[], played: boolean) => void} Any play begins the wait again. */
function stirLater(cards, played) {
  if (!played && cards.join() === stirring.join()) return;
  clearTimeout(timer);
  for (const card of stirring) cardButton(card).removeAttribute("data-stirring");
  stirring = cards;
  if (!cards.length || !watching()) return;
  timer = setTimeout(() => {
    for (const card of cards) cardButton(card).setAttribute("data-stirring", "");
  }, STIR_AFTER);
}

onWatching(() => stirLater(stirring, true));
