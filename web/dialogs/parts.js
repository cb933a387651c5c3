// Templates that several dialogs are made of.

import { html as litHtml, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { icon } from "../art/icons.js";
import { el } from "../base/dom.js";
import { state } from "../base/state.js";
import { say, t } from "../base/text.js";
import { act } from "../bridge/actions.js";

/** @typedef {import("lit-html").TemplateResult} Template */

/** @type {(value: unknown) => unknown} */
const shown = (value) =>
  Array.isArray(value) ? value.map(shown) : value === false ? nothing : (value ?? nothing);

/**
 * Lit's, but false and null leave out a child or an attribute. The content security policy
 * refuses a `style` attribute, so bind the property: `.style`.
 * @type {(strings: TemplateStringsArray, ...values: unknown[]) => Template}
 */
export const html = (strings, ...values) => litHtml(strings, ...values.map(shown));

/** @type {<Given extends unknown[]>(make: (...given: Given) => Node, ...given: Given) => unknown} A picture that lasts, so that no tap falls between two. */
export const art = (make, ...given) => guard([make, ...given], () => make(...given));

/** @param {boolean} earned */
export const star = (earned) => art(icon, earned ? "starFilled" : "star");

/** @param {number} earned */
export const threeStars = (earned) => [1, 2, 3].map((each) => star(each <= earned));

/**
 * @param {string} label
 * @param {string | null} picture an icon's name
 * @param {() => unknown} click
 * @param {{kind?: string, action?: string, key?: string, title?: string, off?: boolean, current?: boolean, confirms?: boolean}} [options]
 */
export function button(label, picture, click, options = {}) {
  const { kind = "button", action, key, title, off, current, confirms } = options;
  const made = html`<button type="button" class=${kind} data-action=${action} data-key=${key}
    title=${title} aria-disabled=${off && "true"} aria-current=${current && "true"}
    ?data-confirm=${confirms} @click=${() => click()}
    >${picture && art(icon, picture)}<span class="label">${label}</span></button>`;
  // Another action in the same place is another node, or a double tap would press both.
  return html`${keyed(action ?? key, made)}`;
}

export const PRIMARY = "button primary";

/** @type {(...buttons: unknown[]) => Template} */
export const row = (...buttons) => html`<div class="row">${buttons}</div>`;

/** @type {(key: string, values?: Values) => Template} */
export const heading = (key, values) => html`<h3>${t(key, values)}</h3>`;

/** @type {(key: string, values?: Values) => Template} */
export const aside = (key, values) => html`<p class="soft">${t(key, values)}</p>`;

/** @param {string[]} texts */
export const items = (texts) => texts.map((text) => html`<li>${text}</li>`);

/** @type {(key: string, value: unknown, hook?: string | false) => Template} */
export const figure = (key, value, hook) =>
  html`<div><dt>${t(key)}</dt><dd data-stat=${hook}>${value}</dd></div>`;

/** @typedef {[value: string, text: string, language?: string][]} Entries */
/** @typedef {(name: string, options: Entries, chosen: unknown, choose: (value: string) => unknown, label?: string) => Template} Picker */

/** @param {Options} given by Python, each with its request */
export const optionsOf = ({ options }) => ({
  options: /** @type {Entries} */ (options.map(({ label }, at) => [String(at), say(label)])),
  chosen: String(options.findIndex(({ on }) => on)),
  requestOf: (/** @type {string} */ at) =>
    /** @type {RequestOf<"chosen" | "difficulty">} */ (
      /** @type {unknown} */ (options[+at].request)
    ),
});

/** @param {Event} event */
export const field = ({ target }) => /** @type {HTMLInputElement} */ (target);

/** @type {Picker} Radio buttons side by side, under their label. */
export const strip = (name, options, chosen, choose, label) => html`
  <span aria-hidden="true">${label}</span>
  <div class="strip" role="radiogroup" aria-label=${label}>${options.map(
    ([value, text]) => html`<label><input type="radio" name=${name} value=${value}
      .checked=${live(value === chosen)} @change=${() => choose(value)}><span>${text}</span></label>`,
  )}</div>`;

/** @type {Picker} */
export const select = (name, options, chosen, choose, label) => html`
  <select name=${name} aria-label=${label}
    @change=${(/** @type {Event} */ event) => choose(field(event).value)}>${options.map(
      ([value, text, language]) =>
        html`<option value=${value} lang=${language} .selected=${live(value === chosen)}>${text}</option>`,
    )}</select>`;

/** @type {(name: string, label: string, note: string, on: boolean, change?: (on: boolean) => unknown) => Template} Disabled if nothing would change. */
export const toggle = (name, label, note, on, change) => html`
  <label class="toggle"><span>${label} <small>${note}</small></span>
    <input type="checkbox" name=${name} data-setting=${name} .checked=${live(on)} ?disabled=${!change}
      @change=${(/** @type {Event} */ event) => change?.(field(event).checked)}></label>`;

/** @type {(name: keyof Settings, then?: () => unknown) => Template} One that is on or off. */
export function setting(name, then) {
  const on = Boolean(state.view?.table.settings[name]);
  return toggle(name, t(`setting.${name}`), t(`setting.${name}.note`), on, (value) =>
    act("setting", { name, value }).then(then),
  );
}

/** @type {(name: keyof Settings, values: string[]) => Template} A setting with a few choices. */
export const oneOf = (name, values) =>
  html`<div class="one-of">${strip(
    name,
    values.map((value) => [value, t(`setting.${name}.${value}`)]),
    state.view?.table.settings[name],
    (value) => act("setting", { name, value }),
    t(`setting.${name}`),
  )}</div>`;

/** @type {(name: string, keyboard: string, submit: (text: string) => unknown, value?: string) => Template} A text field with its button. */
export function entry(name, keyboard, submit, value) {
  /** @param {Event} event */
  function send(event) {
    event.preventDefault();
    submit(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get(name)));
  }
  return html`<form class="entry" @submit=${send}>
    <label class="field">${t(`entry.${name}`)}
      <input type="text" name=${name} autocomplete="off" inputmode=${keyboard} value=${value}></label>
    <button class="button"><span class="label">${t(`entry.${name}.go`)}</span></button>
  </form>`;
}

/**
 * Copies the text of a dialog's read-only field, or failing that selects it for the player to copy.
 * @param {import("./frame.js").Dialog} dialog
 */
export async function copy(dialog) {
  const source = /** @type {HTMLInputElement} */ (dialog.body.querySelector("[readonly]"));
  try {
    await navigator.clipboard.writeText(source.value);
    dialog.tell(t("share.copied"));
  } catch {
    source.focus();
    source.select();
    dialog.tell(t("share.selected"));
  }
}

/** @type {(take: (file: File) => Promise<unknown>, accept?: string) => HTMLInputElement} Hidden, for a button to click. */
export function filePicker(take, accept) {
  const picker = el("input", { type: "file", accept, hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await take(file);
    picker.value = ""; // so that the same file can be chosen again
  });
  return picker;
}
