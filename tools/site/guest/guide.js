// Prints the body of rules/ in each language, as JSON. Python says what the rules are, and the
// page's own text.js words them, as it does for How to play.
import { readFileSync } from "node:fs";
import { fromWeb, icon, medal, plan, scene, sprite, table, trophy } from "./pictures.js";

/** @typedef {[key: string, values: object]} Message */
/** @typedef {{name: string, title: Message, text: Message}} Entry */
/** @typedef {{name: string, title: Message, entries: Entry[]}} Chapter */
/**
 * @typedef {Parameters<typeof plan>[0] & Record<"goal" | "steps" | "scoring", Message[]> & {
 *   name: string, title: Message, medalSeconds: number[] | null, winnable: number[]}} Mode
 */
/** @type {{help: {pairs: string[][], chapters: Chapter[]}, modes: Mode[], languages: Record<string, [folder: string, catalogue: object]>}} */
const { help, modes, languages } = JSON.parse(readFileSync(process.argv[3], "utf8"));

const DEAL =
  "Ah/8c 3d/Js 6h Tc/4d Kc 9s 2h/7c Qd 5s Jh 3s/Td 2c 8h Ac 6s 4h/Kd 9c Qh* 5d As* Jc 7h";
/** @type {Record<string, () => string>} By the name of the entry that each goes with. */
const PICTURES = {
  count: () => table(["7h!/6s 4d/6d 9c 6c", "6h*"]),
  free: () => table(["Jd 3c Qs 5h/-- 9h* -- 9s 2d", "4c*"]),
  pyramid: () => table(["Jc 2h/8d* Qs 5s*", "5h"]),
  kings: () => table(["Ks* Kh* Kc* Kd*"]),
  passes: () => table(["4s Jh", "redeal", "4s Jh"]),
  undo: () => icon("undo"),
  restart: () => icon("restart"),
  rewind: () => icon("rewind"),
  hint: () => icon("hint"),
  daily: () => icon("calendar"),
  journey: () => icon("map"),
  puzzles: () => icon("cards"),
  house: () => icon("settings"),
  rank: () => medal("gold"),
  trophy: () => trophy("gold"),
};
const SCREENS = ["daily", "journey", "puzzles"];

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @type {<Item>(items: Item[], each: (item: Item) => string) => string} */
const all = (items, each) => items.map(each).join("");

/** @param {string} code */
async function wording(code) {
  const textContent = JSON.stringify(languages[code][1]);
  Object.assign(document, { getElementById: () => ({ textContent }) });
  Object.assign(globalThis, { window: {}, matchMedia: () => ({}) });
  Object.defineProperty(globalThis, "navigator", { value: {}, configurable: true });
  return fromWeb(`base/text.js?${code}`); // a new instance for each language
}

/** @param {string} code */
async function guide(code) {
  const words = await wording(code);
  /** @type {(key: string, values?: object) => string} */
  const t = (key, values) => escaped(words.t(key, values));
  /** @param {Message} message */
  const say = (message) => t(...message);
  /** @type {(...messages: Message[]) => string} */
  const prose = (...messages) => all(messages, (each) => `<p>${say(each)}</p>`);
  /** @type {(name: string) => Message} */
  const own = (name) => [`page.rules.${name}`, {}];
  const game = `./${languages[code][0].replace("rules/", "")}`;
  /** @type {(fragment: string, title: Message) => string} */
  const play = (fragment, title) =>
    `<a class="go" href="${game}#${fragment}" aria-label="${t("page.game.link")}: ${say(title)}">${t("page.game.link")}${icon("next")}</a>`;
  /** @type {(title: string, picture: string, text: string) => string} */
  const card = (title, picture, text) =>
    `<article>${picture && `<div class="art">${picture}</div>`}<h3>${title}</h3>${text}</article>`;

  function basics() {
    const [{ goal, steps }] = modes;
    const [pair, cover, stock, passes] = steps;
    /** @param {string[]} cards */
    const sum = (cards) =>
      `<li>${table([cards.join(" ")], cards.map((each) => escaped(words.cardName(each))).join(", "))}${cards
        .map((each) => "A23456789TJQK".indexOf(each[0]) + 1)
        .join(" + ")}</li>`;
    const piles = `<figure>${table(["??", "next", "9d*"])}<figcaption><span>${say(own("stock"))}</span><span>${say(own("waste"))}</span></figcaption></figure>`;
    return [
      card(say(own("pairs")), `<ul class="sums">${all(help.pairs, sum)}</ul>`, prose(...goal)),
      card(
        say(own("cover")),
        table(["Jh 4c/8s* 5d* Tc", "next", "Jh 4c/-- -- Tc"]),
        prose(own("layout"), pair, cover),
      ),
      card(say(own("draw")), piles, prose(stock, passes)),
      card(say(own("win")), table(["Qs* Ah*", "check"]), prose(own("end"))),
    ].join("");
  }

  /** @param {Mode} mode */
  function modeCard(mode) {
    const { name, title, goal, steps, scoring } = mode;
    const rules = all([goal[0], ...steps, ...scoring], (each) => `<li>${say(each)}</li>`);
    return card(
      say(title),
      plan(mode),
      `${prose([`mode.${name}.line`, {}])}${play(`mode=${name}`, title)}
      <details><summary>${t("help.rules", { mode: title })}</summary><ul>${rules}</ul></details>`,
    );
  }

  function scoring() {
    const list = new Intl.ListFormat(code, { style: "narrow" });
    const ways = modes.filter(
      (mode, index) =>
        modes.findIndex((each) => each.scoring[0][0] === mode.scoring[0][0]) === index,
    );
    /** @param {Mode} first */
    function way({ scoring: [points, bonus] }) {
      const alike = modes.filter((mode) => mode.scoring[0][0] === points[0]);
      return card(list.format(alike.map(({ title }) => say(title))), "", prose(points, bonus));
    }
    /** @param {Mode} mode */
    const times = ({ title, medalSeconds }) =>
      medalSeconds
        ? `<tr><th scope="row">${say(title)}</th>${all(medalSeconds, (seconds) => `<td>${words.clockText(seconds * 1000)}</td>`)}</tr>`
        : "";
    const heads = all(
      ["gold", "silver"],
      (kind) => `<th scope="col">${medal(kind)}${t(`medal.${kind}`)}</th>`,
    );
    return (
      all(ways, way) +
      card(
        say(own("medals")),
        "",
        `${prose(own("medals.intro"), ["rule.bronze", {}])}<table class="times"><tr><td></td>${heads}</tr>${all(modes, times)}</table>`,
      )
    );
  }

  /** @param {Mode} mode */
  function share({ title, winnable: [wins, deals] }) {
    const percent = Math.round((100 * wins) / deals);
    const bar = `<svg class="bar" aria-hidden="true"><rect width="${percent}%" height="100%" rx="4"/></svg>`;
    return `<tr><th scope="row">${say(title)}</th><td>${bar}</td><td>${words.percent(percent)}</td></tr>`;
  }
  const shares = `<table class="shares"><caption>${say(own("shares"))}</caption>${all(modes, share)}</table>`;

  /** @param {Entry} entry */
  const entry = ({ name, title, text }) =>
    card(
      say(title),
      PICTURES[name]?.() ?? "",
      prose(text) +
        (name === "winnable" ? shares : "") +
        (SCREENS.includes(name) ? play(`open=${name}`, title) : ""),
    );

  const keys = all(
    words.keysUnder("help.key."),
    (/** @type {string} */ key) =>
      `<div><dt><kbd>${t(key)}</kbd></dt><dd>${t(key.replace("key", "does"))}</dd></div>`,
  );
  /** @type {[id: string, title: string, content: string][]} */
  const sections = [
    ["basics", say(own("basics")), basics()],
    ["modes", say(own("modes")), prose(own("modes.intro")) + all(modes, modeCard)],
    ["scoring", t("help.scoring"), scoring()],
  ];
  for (const { name, title, entries } of help.chapters) {
    sections.push([name, say(title), all(entries, entry)]);
  }
  sections.push(["keys", t("help.keys"), `<dl>${keys}</dl>`]);

  /** @param {string} other each goes by its own name */
  function language(other) {
    const name = String(new Intl.DisplayNames(other, { type: "language" }).of(other));
    const current = other === code ? ' aria-current="page"' : "";
    return `<a href="./${languages[other][0]}" lang="${other}" hreflang="${other}"${current}>${name}</a>`;
  }

  const start = `<p class="start"><a class="button primary" data-link="game">${icon("play")}${t("page.game.link")}</a>
    <a class="button" data-link="solver">${icon("solver")}${t("page.solver.link")}</a></p>`;
  return `<header data-dark-table>${scene()}<div class="hero">
      <div><h1>${say(own("heading"))}</h1>${prose(own("intro"))}${start}</div>
      ${table([DEAL], t("page.picture"))}
    </div></header>
    <main>
      <nav aria-label="${say(own("contents"))}">${all(sections, ([id, title]) => `<a href="#${id}">${title}</a>`)}</nav>
      ${all(sections, ([id, title, content]) => `<section id="${id}"><h2>${title}</h2>${content}</section>\n`)}
    </main>
    <footer>${start}
      <nav aria-label="${t("setting.language")}">${all(Object.keys(languages), language)}</nav>
      <p>${t("help.about")} <a href="third-party-notices.txt">${t("help.notices")}</a></p>
    </footer>${sprite()}`.replace(/\n +/g, "\n");
}

/** @type {Record<string, string>} */
const written = {};
for (const code of Object.keys(languages)) written[code] = await guide(code);
console.log(JSON.stringify(written));
