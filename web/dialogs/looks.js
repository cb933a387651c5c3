// Choosing a card back and a scene. A locked one shows the stars that it needs.

import { icon } from "../art/icons.js";
import { painted, sample } from "../art/looks.js";
import { el } from "../base/dom.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { Dialog, query } from "./frame.js";

export function openLooks() {
  return new Dialog("looks", t("looks.title"), looksPart, { over: true }).open();
}

/** The choices, for any dialog to hold. */
export async function looksPart() {
  /** @type {LooksView} */
  const view = await query({ type: "looks" });
  await painted;
  const groups = [...new Set(view.looks.map((look) => look.kind))].map((kind) =>
    el(
      "fieldset",
      "looks",
      el("legend", "", t(`looks.${kind}`)),
      el("div", "", ...view.looks.filter((look) => look.kind === kind).map(choice)),
    ),
  );
  return [...groups, view.next && el("p", "soft", t("looks.stars", { count: view.stars }))];
}

/** @param {LookView} look */
function choice({ kind, id, stars, open }) {
  const look = t(`look.${kind}.${id}`);
  const input = el("input", {
    type: "radio",
    name: kind,
    value: id,
    "data-key": `${kind}-${id}`,
    "aria-label": open ? look : t("looks.locked", { look, count: stars }),
    checked: state.view?.table.settings[kind] === id,
    disabled: !open,
    change: () => act("setting", { name: kind, value: id }),
  });
  const picture = el("span", "sample", sample(kind, id), !open && icon("lock"));
  const caption = open ? [look] : [icon("starFilled"), stars];
  return el("label", "", input, picture, el("small", { "aria-hidden": "true" }, ...caption));
}
