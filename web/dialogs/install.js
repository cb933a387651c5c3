// Putting the game on the home screen.

import { button, el } from "../base/dom.js";
import { keysUnder, t } from "../base/text.js";
import { installOffer, offlineNews, offlineState, promptInstall } from "../bridge/offline.js";
import { Dialog } from "./frame.js";
import { aside } from "./parts.js";

export function openInstall() {
  const dialog = new Dialog("install", t("menu.install"), content);
  const redraw = () => dialog.redraw();
  offlineNews.addEventListener("change", redraw);
  dialog.closed.then(() => offlineNews.removeEventListener("change", redraw));
  return dialog.open();
}

/** @param {Dialog} dialog */
function content(dialog) {
  const offer = installOffer();
  const steps = keysUnder(`install.${offer}.`).map((key) => el("li", "", t(key)));
  const install = () => promptInstall().then(() => dialog.close());
  return [
    el("p", "", t(offer === "installed" ? "install.done" : "install.about")),
    steps.length > 0 && el("ol", "prose", ...steps),
    offer === "prompt" &&
      button(t("menu.install"), "install", install, { class: "button primary" }),
    aside(`offline.state.${offlineState()}`),
  ];
}
