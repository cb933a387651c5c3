// The places of the stock, the waste and the pile, with the Draw button and the words under them.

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
const names = { stock: el("b"), waste: el("b") };
const caption = el("div", { id: "caption" }, names.stock, names.waste, counter);
const flow = el("div", { id: "flow" }, icon("previous")); // from a spread stock to the waste
const shelf = el("div", { id: "shelf" }); // sets the reserve apart from the pyramid
export const trayElements = [shelf, ...Object.values(places), drawControl, left, caption, flow];
let rendered = "";

/** @typedef {import("./geometry.js").Board} Board */
/** @typedef {import("./geometry.js").Geometry} Geometry */

/** @type {(view: View, board: Board, geometry: Geometry) => void} */
export function renderTray(view, board, geometry) {
  const { game, stock: pile } = view.table;
  const { move, count } = pile;
  const { stock, spread } = geometry;
  const open = board.stock === "open" || Boolean(spread);
  for (const name of /** @type {const} */ (["stock", "waste", "pile"])) {
    putAt(places[name], geometry[name]);
  }
  const reserve = geometry.slots.filter(({ area }) => area === "reserve");
  set(shelf, { hidden: !reserve.length });
  if (reserve.length) putAt(shelf, around(reserve, geometry.card * 0.08));
  const control = open ? geometry.draw : stock;
  putAt(drawControl, control);
  const height = Math.max(geometry.caption.height - 2, stock.width * 0.2);
  const corner = { x: stock.x - 4, y: stock.y + stock.height + 4 - height };
  putAt(left, { ...corner, width: height * 1.3, height });
  for (const element of [places.stock, places.waste, drawControl, caption]) {
    set(element, { hidden: board.stock === "none" });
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
  const wanted = [move, open, pile.passes, board.named, control.width, height].join();
  placeWords(geometry);
  if (rendered !== wanted) renderWords(pile, open, board.named);
  rendered = wanted;
  write(left, count);
  set(left, { hidden: !count || Boolean(spread) });
  write(pass, pile.passNumber);
}

/** @type {(stock: StockView, open: boolean, named: boolean) => void} */
function renderWords({ move, count, passes }, open, named) {
  const word = el("span", "label", t(`stock.${move}`));
  const picture = icon(PICTURES[move]);
  fill(drawControl, ...(open || !count ? [picture, word] : []));
  // Where both do not fit, a button drops its picture, and the stock has its word under it.
  const { offsetWidth, offsetHeight } = word;
  const crowded =
    offsetWidth > drawControl.clientWidth - 2 ||
    word.offsetTop + offsetHeight > drawControl.clientHeight;
  if (crowded && open) picture.remove();
  const moved = crowded && !open;
  word.classList.toggle("unseen", moved);
  write(names.stock, moved ? t(`stock.${move}`) : named ? t("pile.stock") : "");
  if (names.stock.offsetWidth > caption.clientWidth) write(names.stock, "");
  write(names.waste, named && !moved ? t("pile.waste") : "");
  fill(places.stock, open && !count && icon(PICTURES[move]));
  const text = t(passes ? "pass.of" : "pass.endless", { pass: FIGURE, passes });
  const [before, after] = text.split(FIGURE);
  fill(counter, before, pass, after);
}

/** @param {Geometry} geometry each name goes under its pile, unless its neighbour needs the room */
function placeWords({ caption: box, spread, stock, waste, draw }) {
  putAt(caption, box);
  set(caption, { "data-spread": Boolean(spread) });
  set(flow, { hidden: !spread });
  if (spread) putAt(flow, spread.gap);
  const first = spread
    ? waste.x + waste.width - box.x
    : Math.max(stock.x - waste.x - waste.width, waste.x - stock.x - stock.width) + stock.width;
  caption.style.setProperty("--first", `${first}px`);
  caption.style.setProperty("--gap", `${spread ? stock.x - waste.x - waste.width : 0}px`);
  caption.style.setProperty("--draw", `${draw.width}px`);
}
