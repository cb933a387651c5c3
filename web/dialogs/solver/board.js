// The picture of the table.

import { cardBack } from "../../art/cards.js";
import { button, el, fill, set, write } from "../../base/dom.js";
import { say, t } from "../../base/text.js";
import { arrange, control, suitMark } from "./pieces.js";

const STRIP = 12; // of a pile's cards, so many stand in a row

/**
 * @param {SolverAsk} ask
 * @param {Record<"rules" | "goal" | "counts", () => unknown>} sheets
 */
export function makeBoard(ask, sheets) {
  /** @type {Map<string, HTMLElement>} */
  const kept = new Map();
  /** @type {(key: string, make: () => HTMLElement) => HTMLElement} */
  const lasting = (key, make) => kept.get(key) ?? kept.set(key, make()).get(key) ?? make();

  /** @param {"rules" | "goal"} name */
  function chip(name) {
    const attributes = { class: `chip ${name}-chip`, "data-key": `solver-${name}` };
    const made = button("", null, sheets[name], { ...attributes, "aria-haspopup": "dialog" });
    made.prepend(el("small", "", t(`solver.${name}`)), " ");
    return made;
  }
  const [rules, goal] = [chip("rules"), chip("goal")];
  const counts = control("counts", null, sheets.counts, "link");
  const pass = el("small", "pass");
  const element = el("div", { class: "picture", role: "group", "aria-label": t("solver.table") });

  /** @param {SolverCard} card */
  function tile({ place, face, state, mark, label }) {
    const click = () => ask("point", { place });
    const made = lasting(`card ${place}`, () =>
      el("button", { type: "button", class: "tile", "data-key": `place-${place}`, click }),
    );
    if (made.dataset.face !== face || made.dataset.state !== state) {
      const [rank, suit] = face;
      const index = el("b", suit && `face suit-${suit}`, rank && t(`shortRank.${rank}`));
      fill(made, state === "down" && cardBack(), index, suit && suitMark(suit));
    }
    const isCursor = mark === "cursor";
    set(made, { "data-face": face, "data-state": state, "data-mark": mark });
    set(made, { "aria-label": say(label), "aria-current": isCursor && "true" });
    made.tabIndex = isCursor ? 0 : -1;
    return made;
  }

  /** @type {(key: string, kind: string, children: Element[]) => HTMLElement} */
  function box(key, kind, children) {
    const made = lasting(key, () => el("div"));
    set(made, { class: kind });
    arrange(made, children);
    return made;
  }

  /** @type {(key: string, text: string) => HTMLElement} */
  function words(key, text) {
    const made = lasting(key, () => el("small"));
    write(made, text);
    return made;
  }

  /** @type {(name: "stock" | "waste", cards: SolverCard[], ...more: Element[]) => HTMLElement[]} */
  function strip(name, cards, ...more) {
    const rows = Array.from({ length: Math.ceil(cards.length / STRIP) }, (_, row) =>
      box(`${name} ${row}`, "run", cards.slice(row * STRIP, (row + 1) * STRIP).map(tile)),
    );
    const title = words(`${name} title`, cards.length ? t(`solver.${name}`) : "");
    return [box(`${name} caption`, "caption", [title, ...more]), ...rows];
  }

  /** @type {(name: "stock" | "waste", cards: SolverCard[], count: number) => HTMLElement} */
  const pile = (name, cards, count) =>
    box(`${name} pile`, "pile", [
      box(`${name} top`, "heap", cards.map(tile)),
      words(`${name} count`, t(`solver.${name}Count`, { count })),
    ]);

  /** @param {SolverView} view */
  function paint({ stage, picture, modeTitle, goalTitle, room }) {
    const { rows, stock, waste, stockCount, wasteCount, passNumber } = picture;
    write(rules.children[1], say(modeTitle));
    write(goal.children[1], say(goalTitle));
    write(pass, room && stage !== "cards" ? t("solver.pass", { number: passNumber }) : "");
    const widest = Math.max(...rows.map(({ cards }) => cards.length));
    element.style.setProperty("--across", String(widest));
    element.style.setProperty("--rows", String(rows.length));
    const tiers = rows.map(({ area, cards }, at) => {
      const isLast = rows[at + 1]?.area !== area;
      return box(`row ${at}`, isLast ? "tier last" : "tier", cards.map(tile));
    });
    const piles = () => [pile("stock", stock, stockCount), pile("waste", waste, wasteCount)];
    const corner = stage === "cards" || !room ? rules : box("piles", "piles", piles());
    const strips = () => [
      ...(waste.length ? strip("waste", waste) : []),
      ...strip("stock", stock, counts),
    ];
    arrange(element, [
      corner,
      goal,
      pass,
      ...tiers,
      ...(stage === "cards" && room ? strips() : []),
    ]);
  }

  return { element, paint };
}
