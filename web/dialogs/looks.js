// Choosing a card back, a card face and a table. A locked one shows the steps that it needs.

import { icon } from "../art/icons.js";
import { sample } from "../art/looks.js";
import { state } from "../base/state.js";
import { t } from "../base/text.js";
import { act } from "../bridge/actions.js";
import { Dialog, query } from "./frame.js";
import { aside, html } from "./parts.js";

export function openLooks() {
  return new Dialog("looks", t("looks.title"), content, { over: true }).open();
}

async function content() {
  const { looks, next, steps } = await query({ type: "looks" });
  const groups = [...new Set(looks.map((look) => look.kind))].map(
    (kind) => html`<fieldset class="looks"><legend>${t(`looks.${kind}`)}</legend>
      <div>${looks.filter((look) => look.kind === kind).map(choice)}</div></fieldset>`,
  );
  return [groups, next && aside("looks.steps", { count: steps })];
}

/** @param {LookView} look */
function choice({ kind, id, steps, open }) {
  const look = t(`look.${kind}.${id}`);
  return html`<label>
    <input type="radio" name=${kind} value=${id} ?disabled=${!open}
      aria-label=${open ? look : t("looks.locked", { look, count: steps })}
      ?checked=${state.view?.table.settings[kind] === id}
      @change=${() => act("setting", { name: kind, value: id })}>
    <span class="sample">${sample(kind, id)}${!open && icon("lock")}</span>
    <small aria-hidden="true">${open ? look : steps}</small>
  </label>`;
}
