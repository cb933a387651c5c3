// Shares the table between the cards and the words, so that no word ever lies on a card.

import { byId } from "../base/dom.js";
import { badges } from "./badges.js";
import { overlap, putAt } from "./boxes.js";
import { onBoard, renderCards } from "./cards.js";
import { coach, stack } from "./coach.js";
import { HEADER, measure, trimmed } from "./geometry.js";
import { landFlights } from "./motion.js";
import { renderTray } from "./tray.js";

/** @typedef {import("./geometry.js").Board} Board */

const SMALLEST_CARD = 28;
const SQUEEZE = 12;

const table = byId("table");
/** @type {import("./geometry.js").Room} */
let room;
/** @type {import("./geometry.js").Geometry} */
export let geometry;
/** @type {View} */
let view;
/** @type {Board} */
let board;
let measured = "";
/** What this game has been seen to use: its slots, and the stock or waste. */
let used = { by: "", slots: new Set([0]), piles: false };

/**
 * Puts the cards in their places.
 * @param {View} next
 * @param {boolean} reworded the words beside them have changed
 * @param {GameEvent[]} events
 */
export function layOut(next, reworded, events) {
  view = next;
  const { game, settings, ranksLeft, goal } = view.table;
  // Measuring forces a layout, so it waits for something that can change the answer.
  const strips = [ranksLeft, goal, view.playback?.chart].map(Boolean);
  board = boardOf(view.table);
  const kind = [board.name, board.stock, board.fan, board.named, !board.spread, game.level];
  const key = [kind, board.slots.length, settings.stockSide, settings.largePrint, strips].join();
  if (key !== measured) {
    measured = key;
    atOnce(start);
    return;
  }
  // Cards keep still under the finger: the board takes its room back at a deal, and earlier only
  // if its cards had to shrink.
  const shrunk = geometry.slots[0].width < geometry.card - 0.5 && !view.advice.choices.length;
  const relax =
    room.squeeze && events.some(({ kind }) => kind === "deal" || (shrunk && kind === "move"));
  if (relax) plan({ ...room, squeeze: 0 });
  else if (board.spread) geometry = measure(board, room);
  place();
  if (reworded || relax) makeRoom();
}

/** @type {(table: TableView) => Board} A puzzle starts with few cards, and needs only their room. */
function boardOf({ layout, game, cards, ahead, newcomer }) {
  if (used.by !== game.dealLink) {
    used = { by: game.dealLink, slots: new Set(), piles: false };
  }
  /** @param {string} pile */
  const count = (pile) => cards.filter(({ place }) => place === pile).length;
  const piles = { waste: count("waste"), stock: count("stock") };
  used.piles ||= piles.waste + piles.stock > 0;
  const small = Boolean(game.level || ahead);
  const seen = small ? cards.filter(onBoard).map(({ at }) => at) : layout.slots.keys();
  for (const at of seen) used.slots.add(at);
  return {
    ...layout,
    slots: trimmed(layout, used.slots),
    stock: small && !used.piles ? "none" : layout.stock,
    spread: ahead && used.piles ? piles : undefined,
    named: newcomer || Boolean(ahead),
  };
}

function start() {
  const style = getComputedStyle(table);
  plan({
    width: table.clientWidth,
    height: table.clientHeight,
    sideways: style.getPropertyValue("--sideways").trim() === "1",
    header: HEADER,
    mirrored: view.table.settings.stockSide === "right",
    line: Math.ceil(parseFloat(style.fontSize) * 1.2) + 6,
    squeeze: 0,
  });
  makeRoom();
  place();
}

/** @param {import("./geometry.js").Room} given */
function plan(given) {
  room = given;
  geometry = measure(board, room);
  table.style.setProperty("--card", `${geometry.card}px`);
  table.style.setProperty("--strip", String(geometry.strip));
  table.classList.toggle("large-cards", geometry.large);
  table.classList.toggle("beside", geometry.beside);
  byId("header").style.setProperty("--corner", `${geometry.corner}px`);
  const { coach: box, badges: corner } = geometry;
  putAt(coach, box);
  putAt(badges, { ...corner, x: corner.x - box.x, y: corner.y - box.y });
}

function place() {
  renderCards(view, geometry);
  renderTray(view, board, geometry);
}

/** Badges lose their icons, then leave their corner. The type gets smaller, then the board. */
function makeRoom() {
  const before = geometry;
  const tooLong = () =>
    stack.offsetHeight > geometry.coach.height + 1 || stack.offsetWidth > geometry.coach.width + 1;
  coach.className = "";
  const header = Math.max(byId("header").offsetHeight - 4, HEADER);
  if (room.sideways && header !== room.header) plan({ ...room, header });
  for (;;) {
    if (badgesCoverCards()) coach.classList.add("bare-badges");
    if (badgesCoverCards()) coach.classList.add("with-badges");
    if (tooLong()) coach.classList.add("dense");
    // Buttons matter more than most badges and the strip of pairs.
    if (tooLong() && view.advice.choices.length) coach.classList.add("barest");
    if (!tooLong() || geometry.slots[0].width < SMALLEST_CARD) break;
    plan({ ...room, squeeze: room.squeeze + SQUEEZE });
  }
  if (geometry !== before) place();
}

function badgesCoverCards() {
  if (!badges.firstChild) return false;
  const origin = table.getBoundingClientRect();
  return [...badges.children].some((badge) => {
    const { x, y, width, height } = badge.getBoundingClientRect();
    const box = { x: x - origin.x, y: y - origin.y, width, height };
    const taken = [...geometry.slots, geometry.pile];
    const isCut = badge.scrollWidth > width || box.x < 0 || box.x + width > origin.width + 1;
    return isCut || taken.some((card) => overlap(card, box));
  });
}

/** @param {() => void} change the cards take their new size at once, so their new places too */
function atOnce(change) {
  landFlights();
  table.classList.add("still");
  change();
  table.getBoundingClientRect();
  table.classList.remove("still");
}

new ResizeObserver(() => {
  const same = room?.width === table.clientWidth && room.height === table.clientHeight;
  if (room && !same) atOnce(start);
}).observe(table);
new MutationObserver(() => room && makeRoom()).observe(byId("notices"), { childList: true });
