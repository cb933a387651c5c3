// What just happened, as motion, sound and speech.

import { byId } from "../base/dom.js";
import { speak } from "../base/notices.js";
import { cardsOf, moveText, say, t } from "../base/text.js";
import { cardButton, spots } from "./cards.js";
import { celebrate, deal, landFlights, shake } from "./motion.js";
import { drawControl } from "./tray.js";

let lastAdvice = "";
/** @type {string[]} */
let playableBefore = [];

/** @type {(view: View, stock: import("./geometry.js").Box, advice: string) => void} */
export function presentEvents(view, stock, advice) {
  const events = view.events ?? [];
  for (const event of events) {
    move(event, view.table, stock);
    if (view.table.settings.sound) {
      const name = soundOf(event, view.table);
      import("../base/sound.js").then(({ playSound }) => playSound(name)).catch(() => {});
    }
  }
  const words = events.flatMap((event) => wordsOf(event, view.table));
  const repeated = events.some(({ kind }) => kind === "asked" || kind === "pickUp");
  if ((advice !== lastAdvice || repeated) && !words.includes(advice)) words.push(advice);
  if (events.length === 0 && (view.light === "winnable" || view.light === "unwinnable")) {
    words.push(t(`light.${view.light}`));
  }
  lastAdvice = advice;
  playableBefore = view.table.cards.playable;
  const text = words.filter(Boolean).join(" ");
  if (text) speak(text);
}

/** @type {(event: GameEvent, table: TableView, stock: import("./geometry.js").Box) => void} */
function move({ kind, card, moves }, { cards, ending }, stock) {
  if (moves || kind === "deal") landFlights();
  if (kind === "deal") {
    deal(cards.dealt.filter((each) => spots.get(each)?.place === "pyramid").map(cardButton), stock);
  } else if (kind === "refused") {
    shake(card ? cardButton(card).firstElementChild : drawControl.firstElementChild);
  } else if (kind === "finished" && ending?.won) {
    celebrate(cards.removed.map(cardButton), byId("table"));
  }
}

/** @type {(event: GameEvent, table: TableView) => string} */
function soundOf({ kind, moves = [] }, { ending }) {
  if (kind === "finished" && ending?.won) return "won";
  if (kind !== "move") return kind;
  return moves.some((each) => cardsOf(each).length) ? "removal" : moves[0];
}

/** @type {(event: GameEvent, table: TableView) => string[]} */
function wordsOf({ kind, moves = [], why, card }, { cards, game, pass, passes }) {
  if (why) return [say(why)];
  if (kind === "pickUp" || kind === "putDown") return [t(`spoken.${kind}`, { card: card ?? "" })];
  if (kind === "deal") return [t("spoken.deal", { mode: game.mode, cards: cards.playable })];
  if (kind === "restart" || kind === "resume") return [t(`spoken.${kind}`)];
  if (kind !== "move" && kind !== "undo") return [];
  const words = moves.map((each) => moveText(kind === "undo" ? "undone" : "done", each));
  if (moves.includes("redeal")) words.push(t("spoken.pass", { pass, passes }));
  // Whatever has come within reach is what a player who cannot see the table needs next.
  const fresh = cards.playable.filter((each) => !playableBefore.includes(each));
  for (const each of fresh) words.push(t(`spoken.free.${spots.get(each)?.place}`, { card: each }));
  return words;
}
