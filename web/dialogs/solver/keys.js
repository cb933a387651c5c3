// The Solver by keyboard.

import { keyOf } from "../../base/dom.js";
import { RANKS } from "./view.js";

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SECOND_DIGIT_MS = 700;

/** @type {(screen: import("./index.js").SolverScreen) => (event: KeyboardEvent) => void} */
export function solverKeys(screen) {
  const ask = screen.ask.bind(screen);
  /** @type {number | undefined} A 1 is an Ace, unless a 0 follows it. */
  let waiting;

  /** @param {string} [following] */
  function settleOne(following) {
    if (waiting === undefined) return;
    clearTimeout(waiting);
    waiting = undefined;
    if (following !== "0") ask("rank", { rank: "A" });
  }

  /** @type {(event: KeyboardEvent) => (() => unknown) | false} */
  function commandFor(event) {
    const { target, repeat, ctrlKey, metaKey, shiftKey } = event;
    const key = keyOf(event);
    if (ctrlKey || metaKey) return key === "z" && !shiftKey && (() => ask("restore"));
    const isTyping = screen.view.stage === "cards";
    const rank = key === "0" ? "T" : key.toUpperCase();
    if (key in ARROWS) {
      const [across, down] = ARROWS[key];
      if (isTyping) return () => ask("cursor", { across, down });
      return () => ask(across + down > 0 ? "next" : "back");
    }
    if (key === "Backspace") return () => ask(isTyping ? "erase" : "back");
    if (repeat) return false;
    if (key === "Enter") {
      const isOnControl = target instanceof Element && target.matches("button:not(.tile)");
      return !isOnControl && (() => ask(isTyping ? "solve" : "next"));
    }
    if (key === "1") {
      return () => {
        waiting = window.setTimeout(settleOne, SECOND_DIGIT_MS);
      };
    }
    if (RANKS.includes(rank)) return () => ask("rank", { rank });
    if (/^[CDHS]$/.test(rank)) return () => ask("suit", { suit: key.toLowerCase() });
    if (key === "Delete") return () => ask("erase");
    return key === "-" && (() => ask("gone"));
  }

  return (event) => {
    if (event.altKey) return;
    settleOne(event.key);
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
  };
}
