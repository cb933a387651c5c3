// The keyboard.

import { keyOf } from "../base/dom.js";
import { clearNotices } from "../base/notices.js";
import { state } from "../base/state.js";
import { act } from "../bridge/actions.js";
import { openScreen } from "../bridge/screens.js";
import { moveFocus } from "../table/focus.js";
import { skipApplause } from "../table/motion.js";
import { cancelDrag } from "./pointer.js";

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, RequestType>} */
const LETTERS = { d: "draw", u: "undo", r: "redo", h: "hint" };
const REPEATING = ["undo", "redo"]; // each takes the other back, so holding one costs nothing

/** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
function commandFor(event) {
  const { ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
  const key = keyOf(event);
  const { view } = state;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    return key.toLowerCase() === "z" ? () => act(shiftKey ? "redo" : "undo") : undefined;
  }
  if (["Escape", "Enter", " "].includes(key) && skipApplause()) return () => {};
  if (key === "Escape") {
    clearNotices();
    return () => cancelDrag() || act(view?.playback ? "stop" : "putDown");
  }
  if (key in ARROWS) {
    const [across, down] = ARROWS[key];
    return () => (view?.playback && across ? act("step", { by: across }) : moveFocus(across, down));
  }
  if (view?.table.settings.shortcuts === false) return undefined;
  const type = LETTERS[key.toLowerCase()];
  if (repeat && !REPEATING.includes(type)) return undefined;
  if (key === "?") return () => openScreen("help");
  return type ? () => act(type) : undefined;
}

export const listenToKeys = () => addEventListener("keydown", onKey);

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (document.querySelector("dialog[open]")) return;
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
}
