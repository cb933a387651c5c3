// The line of advice beside the pyramid, with the buttons that answer it.

import { button, el, fill, set, write } from "../base/dom.js";
import { say, t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { openScreen } from "../bridge/screens.js";

const primary = "button primary";
const BUTTONS = {
  undo: button(t("action.undo"), null, () => act("undo"), {
    class: primary,
    "data-action": "undo",
  }),
  rewind: button(t("action.rewind"), null, () => act("rewind"), {
    "data-action": "rewind",
    title: t("action.rewind.note"),
  }),
  finish: button(t("action.finish"), null, () => act("finish"), { "data-action": "finish" }),
  show: button(t("action.show"), null, () => act("show"), { "data-action": "show" }),
  resume: button(t("action.resume"), "play", () => act("pause", { on: false }), { class: primary }),
  result: button(t("action.result"), null, () => openScreen("ending")),
  again: button(t("action.newGame"), null, () => act("new"), { class: primary }),
  today: button(t("action.today"), null, () => act("mode", { mode: "daily" }), { class: primary }),
};

const rewindCost = el("small", "cost", t("action.hint.cost"));
BUTTONS.rewind.append(" ", rewindCost);

const line = el("p", { id: "message" });
const buttons = el("div", "choices");
const panel = el("div", "panel", line, buttons);
export const coach = el("div", { id: "coach" }, panel);

/**
 * @param {View} view
 * @returns {[text: string, choices: (keyof typeof BUTTONS | false | undefined)[]]}
 */
function advice({ table, message, playback, canRewind, verdict }) {
  const text = message ? say(message) : "";
  const offer = message?.[0] === "daily.ready";
  if (playback) return [[text, playback.cause && say(playback.cause)].join(" ").trim(), []];
  if (table.cards.hidden) return [t("table.paused"), ["resume"]];
  if (table.ending) {
    const outcome = t(table.ending.won ? "ending.won" : "ending.lost");
    return offer ? [text, ["result", "today"]] : [outcome, ["result", "again"]];
  }
  if (table.game.status === "stuck") {
    const words = [t("table.stuck"), offer ? "" : text].join(" ").trim();
    return [words, ["undo", canRewind && "rewind", "finish"]];
  }
  return [text, [offer && "today", canRewind && "rewind", verdict === "winnable" && "show"]];
}

/** @type {(view: View) => string} Draws the advice and returns its words. */
export function drawCoach(view) {
  const [text, choices] = advice(view);
  const wanted = choices.flatMap((name) => (name ? [BUTTONS[name]] : []));
  write(line, text);
  rewindCost.hidden = !view.table.helpCosts;
  set(panel, { hidden: !text && !wanted.length, "data-choices": wanted.length });
  const same = wanted.length === buttons.children.length;
  if (!same || wanted.some((each, index) => each !== buttons.children[index])) {
    fill(buttons, ...wanted);
  }
  return text;
}
