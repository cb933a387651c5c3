// A deck typed or pasted by the player, laid out as it is read.

import { cardFace } from "../art/cards.js";
import { button, el, fill, set, write } from "../base/dom.js";
import { cardName, say, t } from "../base/text.js";
import { Dialog, query } from "./frame.js";
import { aside, row, rulesStrip } from "./parts.js";

let draft = ""; // outlives the dialog, since a deck is slow to type

export function openDeck() {
  const rules = rulesStrip();
  const layout = el("div", { class: "layout", role: "img" });
  const reading = el("p", { id: "deck-reading", role: "status" });
  const text = el("textarea", {
    name: "deck",
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    placeholder: t("deck.example"),
    "aria-describedby": reading.id,
    input: () => update(),
  });
  text.value = draft;
  let busy = false;

  /** @param {PreviewPlace} place a tap on it selects its text, to be typed over */
  function mini({ card, faulty, span }) {
    const click = () => {
      text.focus();
      if (span) text.setSelectionRange(...span);
    };
    const attributes = { class: "mini", "data-faulty": faulty, "data-blank": !card, click };
    return el("span", { ...attributes, title: card && cardName(card) }, card && cardFace(card));
  }

  /** @returns {Promise<void>} */
  async function update() {
    draft = text.value;
    if (busy) return; // only the latest text is worth reading
    busy = true;
    const asked = draft;
    /** @type {DeckPreview} */
    const { rows, stock, problem, notes, whole } = await query({ type: "preview", text: asked });
    busy = false;
    if (asked !== draft) return update();
    const pyramid = rows.map((places) => el("div", "tier", ...places.map(mini)));
    fill(layout, ...pyramid, el("div", "stock", ...stock.map(mini)));
    const cards = [...rows.flat(), ...stock].flatMap(({ card }) => card ?? []);
    set(layout, { "aria-label": t("deck.layout", { count: cards.length }) });
    const words = problem ? [say(problem)] : [t("deck.whole")];
    write(reading, [...words, ...notes.map(say)].join(" "));
    set(reading, { "data-whole": whole });
    dialog.tell("");
  }

  /** @param {boolean} solve */
  async function play(solve) {
    const request = { type: "chosen", mode: rules.mode, deck: text.value, solve };
    if (await dialog.request(request)) dialog.close();
  }

  async function content() {
    await update();
    const buttons = row(
      button(t("deck.solve"), "eye", () => play(true), { "data-action": "solve-deck" }),
      button(t("deck.play"), "play", () => play(false), {
        class: "button primary",
        "data-action": "play-deck",
      }),
    );
    return [
      el("div", "column", layout),
      el(
        "div",
        "column",
        el("label", "field", t("deck.label"), text),
        reading,
        rules.element,
        buttons,
        aside("deck.correct"),
      ),
    ];
  }

  const dialog = new Dialog("deck", t("deck.title"), content);
  return dialog.open();
}
