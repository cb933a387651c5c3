// The places of the stock, the waste and the pile, with the Draw button and the pass counter.

import { icon } from "../art/icons.js";
import { el, fill, set, write } from "../base/dom.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { putAt } from "./geometry.js";

const PICTURES = { draw: "draw", redeal: "redeal", spent: "spent", empty: "spent" };

const places = {
  stock: el("div", "place stock-place"),
  waste: el("div", "place"),
  pile: el("div", "place pile-place", icon("pyramid")),
};
// The stock itself where it is face down, and a Draw button where it is face up.
export const drawControl = el("button", {
  type: "button",
  id: "draw",
  "data-action": "draw",
  click: () => act("draw"),
});
const pass = el("span", { "data-stat": "pass" });
const passes = el("span");
const left = el("span", { id: "stock-count", "aria-hidden": "true" });
const counter = el("p", { id: "pass" }, `${t("table.pass")} `, pass, passes);
export const trayElements = [...Object.values(places), drawControl, left, counter];
let drawn = "";

/** @type {(view: View, geometry: import("./geometry.js").Geometry) => void} */
export function drawTray({ table, hint, playback }, geometry) {
  const { stockMove, cards } = table;
  const { stock } = geometry;
  for (const name of /** @type {const} */ (["stock", "waste", "pile"])) {
    putAt(places[name], geometry[name]);
  }
  putAt(drawControl, cards.openStock ? geometry.draw : stock);
  putAt(counter, geometry.pass);
  const height = Math.max(20, stock.width * 0.2);
  putAt(left, {
    x: stock.x - 4,
    y: stock.y + stock.height + 4 - height,
    width: height * 1.3,
    height,
  });

  const count = cards.stock.length;
  const name = t(`stock.${stockMove}`);
  set(drawControl, {
    class: cards.openStock ? "button primary" : "on-stock",
    "data-move": stockMove,
    "aria-disabled": Boolean(table.ending && !playback) && "true",
    "data-hint": hint === stockMove,
    "data-losing": playback?.losingMove === stockMove,
    "aria-label": t(`stock.${stockMove}.label`, { count }),
  });
  if (drawn !== `${stockMove} ${cards.openStock}`) {
    drawn = `${stockMove} ${cards.openStock}`;
    const face = () => [icon(PICTURES[stockMove]), el("span", "label", name)];
    fill(drawControl, ...(cards.openStock || !count ? face() : []));
    fill(places.stock, cards.openStock && !count && icon(PICTURES[stockMove]));
  }
  write(left, count);
  left.hidden = !count;
  write(pass, table.pass);
  write(passes, ` ${t("table.ofPasses", { passes: table.passes })}`);
}

// With a face-up stock run out, its empty place invites a tap as much as the button does.
// The press has to begin there: the click after a tap that took the last card lands there too.
let pressedEmpty = false;
addEventListener("pointerdown", ({ target }) => {
  pressedEmpty = places.stock.contains(/** @type {Node} */ (target));
  pressedEmpty &&= drawControl.dataset.move !== "draw";
});
places.stock.addEventListener("click", () => pressedEmpty && act("draw"));
