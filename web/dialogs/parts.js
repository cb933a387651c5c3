// Pieces that several dialogs are made of.

import { button, el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";

/** @typedef {import("../base/dom.js").Child} Child */

/** @type {(...buttons: Child[]) => HTMLElement} */
export const row = (...buttons) => el("div", "row", ...buttons);

/** @type {(key: string, values?: Values) => HTMLElement} */
export const heading = (key, values) => el("h3", "", t(key, values));

/** @type {(key: string, values?: Values) => HTMLElement} */
export const aside = (key, values) => el("p", "soft", t(key, values));

/** @type {(label: string, value: Child, hook?: string | false) => HTMLElement} */
export const figure = (label, value, hook) =>
  el("div", "", el("dt", "", label), el("dd", { "data-stat": hook }, value));

/**
 * Radio buttons, drawn as one strip.
 * @param {string} name
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function strip(name, label, options, chosen, choose) {
  const radios = options.map(([value, text]) => {
    const attributes = { type: "radio", name, value, "data-key": `${name}-${value}` };
    const input = el("input", {
      ...attributes,
      checked: value === chosen,
      change: () => choose(value),
    });
    return el("label", "", input, el("span", "", text));
  });
  return el("div", { class: "strip", role: "radiogroup", "aria-label": label }, ...radios);
}

/** @type {(name: keyof Settings, then?: () => unknown) => HTMLElement} A setting that is on or off. */
export function toggle(name, then) {
  /** @type {HTMLInputElement} */
  const input = el("input", {
    type: "checkbox",
    name,
    "data-key": name,
    checked: state.view?.table.settings[name],
    change: () => act("setting", { name, value: input.checked }).then(then),
  });
  const words = el(
    "span",
    "",
    t(`setting.${name}`),
    " ",
    el("small", "", t(`setting.${name}.note`)),
  );
  return el("label", "toggle", words, input);
}

/**
 * A labelled text field with its button. Enter presses the button.
 * @param {string} name
 * @param {Record<string, string>} attributes
 * @param {(text: string) => unknown} submit
 */
export function entry(name, attributes, submit) {
  const input = el("input", { type: "text", name, autocomplete: "off", ...attributes });
  const go = button(t(`entry.${name}.go`), null, () => {}, { type: "submit" });
  const form = el("form", "entry", el("label", "field", t(`entry.${name}`), input), go);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(input.value);
  });
  return form;
}

/** @type {(columns: string[], rows: HTMLElement[], kind: string) => HTMLElement} */
export function grid(columns, rows, kind) {
  const titles = columns.map((key) => el("th", { scope: "col" }, t(key)));
  return el("table", kind, el("thead", "", el("tr", "", ...titles)), el("tbody", "", ...rows));
}

/** @param {string} fragment */
export const linkTo = (fragment) => `${location.origin}${location.pathname}#${fragment}`;

/**
 * Copies a field's text, or failing that selects it for the player to copy.
 * @param {import("./frame.js").Dialog} dialog
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(dialog, field) {
  try {
    await navigator.clipboard.writeText(field.value);
    dialog.tell(t("share.copied"));
  } catch {
    field.focus();
    field.select();
    dialog.tell(t("share.selected"));
  }
}
