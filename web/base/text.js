// Words for players, from the catalogue that the build puts in the page.

import { byId } from "./dom.js";

// The page holds its own language. For another, guard.js has fetched the same keys.
/** @type {Catalogue} */
const catalogue = { ...JSON.parse(byId("catalogue").textContent || "{}"), ...window.TRANSLATION };
const language = String(catalogue.language);
const [code] = language.split("-");
// The player's own order of day and month, where the browser speaks the catalogue's language.
const locale = new RegExp(`^${code}-([A-Z]{2}|\\d{3})$`).test(navigator.language)
  ? navigator.language
  : language;
// Where the browser cannot say, weeks start on Sunday in these regions and on Monday elsewhere.
const SUNDAY_FIRST = /-(US|CA|MX|BR|JP|IN|PH|ZA|CO|PE|VE|PT)$/;

/** The calendar's first day, from 0 for Monday. */
export function firstWeekday() {
  const place = /** @type {Intl.Locale & WeekInfo} */ (new Intl.Locale(locale).maximize());
  const first = (place.getWeekInfo?.() ?? place.weekInfo)?.firstDay;
  return (first ?? (SUNDAY_FIRST.test(place.baseName) ? 7 : 1)) - 1;
}

/** @type {Promise<void> | undefined} */
let loading;
/** @type {RequestCache} */
let cache = "default";

/** Fetches the text that the first paint does without. A failed attempt can be repeated. */
export function loadText() {
  loading ??= fetch(new URL(`text/${code}.json`, import.meta.url), { cache })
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
 * @param {string | number} date such as 2026-12-25, or a moment, whose date is the local one
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function dateText(date, style = { dateStyle: "long" }) {
  const moment = typeof date === "number" ? date : `${date}T12:00`;
  return new Date(moment).toLocaleDateString(locale, style);
}

/** @type {(card: string, form?: string) => string} */
export const cardName = (card, form) => t(`card.${card[0]}`, { suit: t(`suit.${card[1]}`) }, form);

/** @param {number} share from 0 to 100 */
export const percent = (share) => (share / 100).toLocaleString(locale, { style: "percent" });

/** @type {(prefix: string) => (value: string, form?: string) => string} */
const under = (prefix) => (value, form) => t(`${prefix}.${value}`, {}, form);

/** @type {typeof under} Of a rank or a card. */
const byRank = (prefix) => (value, form) => under(prefix)(value[0], form);

/** @type {Record<string, (value: string, form?: string) => string>} How each kind is spelled. */
const KINDS = {
  card: cardName,
  cards: cardName,
  rank: byRank("rank"),
  ranks: byRank("ranks"),
  arank: byRank("aRank"),
  mode: under("mode"),
  houseword: under("houseWord"),
  date: (date) => dateText(date),
  day: (date) => dateText(Number(date) || date, { day: "numeric", month: "short" }),
  time: (milliseconds) => clockText(Number(milliseconds)),
  // Isolated, so that a name written right to left does not turn the sentence round.
  name: (name) => `\u2068${name || t("friend.nameless")}\u2069`,
};

/**
 * @param {unknown} value
 * @returns {value is Message} and not a list, whose items are all strings
 */
const isMessage = (value) => Array.isArray(value) && typeof value[1] === "object";

/** @type {Intl.PluralRules | undefined} Made once and late, since making one is slow. */
let plurals;
/** @type {Intl.ListFormat | undefined} */
let lists;

/** @param {Values} values */
function pluralOf({ count }) {
  plurals ??= new Intl.PluralRules(language);
  return plurals.select(Number(count));
}

/**
 * A placeholder is `{name}`, `{name:kind}` or `{name:kind/form}`. docs/languages.md explains them.
 * @type {(value: Value, name: string, kind?: string, form?: string) => string}
 */
function spell(value, name, kind = "", form = undefined) {
  if (isMessage(value)) return t(...value, form);
  // A score reads best plain, and a deal's number is a name.
  if (!kind && typeof value === "number" && value >= 10_000 && name !== "number") {
    return value.toLocaleString(locale);
  }
  const speller = KINDS[kind.toLowerCase()];
  const parts = [value].flat().map((each) => speller?.(String(each), form) ?? String(each));
  if (parts.length > 1) lists ??= new Intl.ListFormat(language);
  const text = parts.length > 1 && lists ? lists.format(parts) : parts.join("");
  return /^[A-Z]/.test(kind) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** @type {(key: string, values?: Values, form?: string) => string} */
export function t(key, values = {}, form = undefined) {
  const entry = catalogue[key];
  if (entry === undefined) throw new Error(`The catalogue lacks ${key}`);
  const template =
    typeof entry === "string"
      ? entry
      : (entry[form ?? ("count" in values ? pluralOf(values) : "other")] ?? entry.other);
  return template.replace(/\{(\w+)(?::(\w+))?(?:\/(\w+))?\}/g, (_, name, kind, wanted) =>
    spell(values[name], name, kind, wanted),
  );
}

/** @type {(message: Message) => string} Words a message from Python. */
export const say = ([key, values]) => t(key, values);

/** @type {(prefix: string) => string[]} The keys that start with a prefix, in catalogue order. */
export const keysUnder = (prefix) => Object.keys(catalogue).filter((key) => key.startsWith(prefix));
