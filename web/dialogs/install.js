// Putting the game on the home screen.

import { keysUnder, t } from "../base/text.js";
import { framed, ownTab } from "../bridge/framed.js";
import { installOffer, offlineNews, offlineState, promptInstall } from "../bridge/offline.js";
import { Dialog } from "./frame.js";
import { aside, button, html, items, PRIMARY } from "./parts.js";

// Every browser on an iPhone or iPad is Safari inside. Only an installed app is spared its clearing.
export const storageMayLapse = () =>
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

export function openInstall() {
  const dialog = new Dialog("install", t("menu.install"), content);
  const changed = () => dialog.render();
  offlineNews.addEventListener("change", changed);
  dialog.closed.then(() => offlineNews.removeEventListener("change", changed));
  return dialog.open();
}

/** @param {Dialog} dialog */
function content(dialog) {
  if (framed) return html`<p>${t("page.framedInstall")}</p>${ownTab()}`;
  const offer = installOffer();
  const steps = keysUnder(`install.${offer}.`).map((key) => t(key));
  const install = () => promptInstall().then(() => dialog.close());
  return html`
    <p>${t(offer === "installed" ? "install.done" : "install.about")}</p>
    ${steps.length > 0 && html`<ol class="prose">${items(steps)}</ol>`}
    ${offer === "prompt" && button(t("menu.install"), "install", install, { kind: PRIMARY })}
    ${aside(`offline.state.${offlineState()}`)}`;
}
