// The places of the stock, the waste and the pile, with the Draw button and the pass counter.

import { icon } from "../art/icons.js";
import { el, fill, set, write } from "../base/dom.js";
import { t } from "../base/text.js";
import { around, putAt } from "./boxes.js";
import { markAttributes, markWords } from "./cards.js";

const PICTURES = { draw: "draw", redeal: "redeal", spent: "spent", empty: "spent" };
const FIGURE = "\u0000"; // stands for an element within a sentence

const places = {
  stock: el("div", "place stock-place"),
  waste: el("div", "place"),
  pile: el("div", "place pile-place", icon("pyramid")),
};
// The stock itself where it is face down, and a Draw button where it is face up.
export const drawControl = el("button", { type: "button", id: "draw", "data-action": "draw" });
const pass = el("span", { "data-stat": "pass" });
const left = el("span", { id: "stock-count", "aria-hidden": "true" });
const counter = el("p", { id: "pass" });
const shelf = el("div", { id: "shelf" }); // sets the reserve apart from the pyramid
export const trayElements = [shelf, ...Object.values(places), drawControl, left, counter];
let rendered = "";

/** @type {(view: View, geometry: import("./geometry.js").Geometry) => void} */
export function renderTray(view, geometry) {
  const { layout, game, stock: pile } = view.table;
  const { move, count, passes } = pile;
  const { stock } = geometry;
  const open = layout.stock === "open";
  for (const name of /** @type {const} */ (["stock", "waste", "pile"])) {
    putAt(places[name], geometry[name]);
  }
  const reserve = geometry.slots.filter(({ area }) => area === "reserve");
  set(shelf, { hidden: !reserve.length });
  if (reserve.length) putAt(shelf, around(reserve, geometry.card * 0.08));
  putAt(drawControl, open ? geometry.draw : stock);
  putAt(counter, geometry.pass);
  const height = Math.max(20, stock.width * 0.2);
  const corner = { x: stock.x - 4, y: stock.y + stock.height + 4 - height };
  putAt(left, { ...corner, width: height * 1.3, height });
  for (const element of [places.stock, places.waste, drawControl, counter]) {
    set(element, { hidden: layout.stock === "none" });
  }

  const name = [t(`stock.${move}.label`, { count }), ...markWords(view, "draw")];
  set(drawControl, {
    class: open ? "button primary" : "on-stock",
    "data-move": move,
    "aria-disabled": Boolean(game.result && !view.playback) && "true",
    ...markAttributes(view, "draw"),
    "aria-label": name.join(", "),
  });
  // With a face-up stock run out, its empty place invites a tap as much as the button does.
  set(places.stock, { "data-key": open && !count && "empty-stock" });
  if (rendered !== `${move} ${open} ${passes}`) {
    rendered = `${move} ${open} ${passes}`;
    const face = () => [icon(PICTURES[move]), el("span", "label", t(`stock.${move}`))];
    fill(drawControl, ...(open || !count ? face() : []));
    fill(places.stock, open && !count && icon(PICTURES[move]));
    const text = t(passes ? "pass.of" : "pass.endless", { pass: FIGURE, passes });
    const [before, after] = text.split(FIGURE);
    fill(counter, before, pass, after);
  }
  write(left, count);
  set(left, { hidden: !count });
  write(pass, pile.passNumber);
}
