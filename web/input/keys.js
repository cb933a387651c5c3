// The keyboard.

import { clearNotices } from "../base/notices.js";
import { state } from "../base/state.js";
import { act } from "../bridge/actions.js";
import { openScreen } from "../bridge/screens.js";
import { moveFocus } from "../table/focus.js";

/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const LETTERS = { d: "draw", u: "undo", r: "redo", h: "hint" };

/** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const { view } = state;
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    return key.toLowerCase() === "z" ? () => act(shiftKey ? "redo" : "undo") : undefined;
  }
  if (key === "Escape") {
    clearNotices();
    return () => act(view?.playback ? "stop" : "putDown");
  }
  if (key in ARROWS) {
    const [across, down] = ARROWS[key];
    return () => (view?.playback && across ? act("step", { by: across }) : moveFocus(across, down));
  }
  if (view?.table.settings.shortcuts === false) return undefined;
  if (key === "?") return () => openScreen("help");
  const type = LETTERS[key.toLowerCase()];
  return type ? () => act(type) : undefined;
}

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]")) return;
  const command = commandFor(event);
  if (!command) return;
  event.preventDefault();
  command();
});
