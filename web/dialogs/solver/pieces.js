// Small parts of the Solver screen. Its elements last, so that no quick tap falls between two.

import { SUITS } from "../../art/glyphs.js";
import { svg } from "../../art/svg.js";
import { button, el, set } from "../../base/dom.js";
import { t } from "../../base/text.js";

export const ALL_RANKS = [..."A23456789TJQK"];

/** @param {string} suit */
export const suitMark = (suit) =>
  svg(`face pip suit-${suit}`, "-12 -12 24 24", `<path d="M0 0${SUITS[suit]}"/>`);

export const eraseMark = () =>
  svg(
    "icon",
    "0 0 24 24",
    '<path d="M8 5h13v14H8l-6-7zM11.5 9l6 6m0-6-6 6"/>',
    'width="24" height="24" fill="none" stroke="currentColor" stroke-width="1.8" stroke-linejoin="round"',
  );

/** @type {(parent: Element, children: Element[]) => void} Leaves the same children untouched. */
export function arrange(parent, children) {
  const now = [...parent.children];
  if (now.length !== children.length || now.some((child, at) => child !== children[at])) {
    parent.replaceChildren(...children);
  }
}

/** @type {(control: Element, usable: boolean) => void} It keeps the focus, unlike `disabled`. */
export const enable = (control, usable) => set(control, { "aria-disabled": !usable && "true" });

/** @type {(name: string, picture: string | null, click: () => unknown, kind?: string) => HTMLElement} */
export const control = (name, picture, click, kind = "button") =>
  button(t(`solver.do.${name}`), picture, click, { class: kind, "data-key": `solver-${name}` });

/** @type {(rank: string, click: (rank: string) => unknown) => HTMLElement} */
export function rankKey(rank, click) {
  const attributes = { type: "button", class: "key", "data-key": `rank-${rank}` };
  const spoken = { "aria-label": t(`rank.${rank}`), click: () => click(rank) };
  return el("button", { ...attributes, ...spoken }, t(`shortRank.${rank}`));
}
