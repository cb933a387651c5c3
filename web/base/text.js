// Words for players, from the catalogue that the build puts in the page.

import { byId } from "./dom.js";

/** @type {Record<string, string | Record<string, string>>} */
const catalogue = JSON.parse(byId("catalogue").textContent || "{}");
const language = String(catalogue.language);

/** @type {Promise<void> | undefined} */
let loading;
/** @type {RequestCache} */
let cache = "default";

/** Fetches the text that the first paint does without. A failed attempt can be repeated. */
export function loadText() {
  loading ??= fetch(new URL("../text/en.json", import.meta.url), { cache })
    .then((response) => response.json())
    .then((rest) => void Object.assign(catalogue, rest))
    .catch((fault) => {
      [loading, cache] = [undefined, "reload"];
      throw fault;
    });
  return loading;
}

/** @param {number} milliseconds */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {string} date such as 2026-12-25
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function dateText(date, style = { dateStyle: "long" }) {
  // The player's own order of day and month, where the browser speaks the catalogue's language.
  const locale = new RegExp(`^${language}-[A-Z]{2}$`).test(navigator.language)
    ? navigator.language
    : language;
  return new Date(`${date}T12:00Z`).toLocaleDateString(locale, { ...style, timeZone: "UTC" });
}

/** @param {string} card */
export const cardName = (card) => t("card", { rank: card[0], suit: t(`suit.${card[1]}`) });

/** @param {number} share from 0 to 100 */
export const percent = (share) => (share / 100).toLocaleString(language, { style: "percent" });

/** @type {Record<string, (value: string) => string>} How each kind of placeholder is spelled. */
const KINDS = {
  card: cardName,
  cards: cardName,
  rank: (rank) => t(`rank.${rank}`),
  ranks: (rank) => t(`ranks.${rank}`),
  aRank: (rank) => t(`aRank.${rank}`),
  mode: (mode) => t(`mode.${mode}`),
  houseWord: (word) => t(`houseWord.${word}`),
  date: dateText,
  day: (date) => dateText(date, { day: "numeric", month: "short" }),
  time: (milliseconds) => clockText(Number(milliseconds)),
  // Isolated, so that a name written right to left does not turn the sentence round.
  name: (name) => `\u2068${name || t("friend.nameless")}\u2069`,
};

/**
 * @param {unknown} value
 * @returns {value is Message} and not a list, whose items are all strings
 */
const isMessage = (value) => Array.isArray(value) && typeof value[1] === "object";

/** @type {(key: string, values?: Values) => string} */
export function t(key, values = {}) {
  const entry = catalogue[key];
  if (entry === undefined) throw new Error(`The catalogue lacks ${key}`);
  const template =
    typeof entry === "string"
      ? entry
      : (entry[new Intl.PluralRules(language).select(Number(values.count))] ?? entry.other);
  return template.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, kind) => {
    const given = values[name];
    if (isMessage(given)) return say(given);
    const parts = [given].flat().map((value) => (KINDS[kind] ?? String)(String(value)));
    return parts.length > 1 ? new Intl.ListFormat(language).format(parts) : parts.join("");
  });
}

/** @type {(message: Message) => string} Words a message from Python. */
export const say = ([key, values]) => t(key, values);

/** @type {(prefix: string) => string[]} The keys that start with a prefix, in catalogue order. */
export const keysUnder = (prefix) => Object.keys(catalogue).filter((key) => key.startsWith(prefix));
