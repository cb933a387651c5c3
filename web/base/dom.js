// Building elements. Strings always become text, never markup.

import { icon } from "../art/icons.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Sets attributes. False or nothing removes one, and a function listens for the event of that name.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, /** @type {EventListener} */ (value));
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      const text = value === true ? "" : String(value);
      if (element.getAttribute(name) !== text) element.setAttribute(name, text);
    }
  }
}

/** @type {(element: Element, ...children: Child[]) => void} */
export function fill(element, ...children) {
  const shown = children.filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** @type {(element: Element, text: string | number) => void} Leaves unchanged text alone. */
export function write(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] or just the class
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, typeof attributes === "string" ? { class: attributes || null } : attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} label
 * @param {string | null} picture an icon's name
 * @param {() => unknown} click
 * @param {Attributes} [attributes]
 */
export function button(label, picture, click, attributes = {}) {
  const all = { type: "button", class: "button", click: () => click(), ...attributes };
  return el("button", all, picture && icon(picture), el("span", "label", label));
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {KeyboardEvent} event a letter of another alphabet counts as the Latin one on its key */
export const keyOf = ({ key, code }) =>
  /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key) && code.startsWith("Key")
    ? code.slice(3).toLowerCase()
    : key;
