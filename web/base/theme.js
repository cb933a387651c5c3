// Settings that change the look of the whole page.

import { set } from "./dom.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Settings | undefined} */
let chosen;
let pictures = "sun desert"; // those of the first paint

/** @param {Settings} [settings] */
export function applyLook(settings = chosen) {
  chosen = settings;
  const system = prefersDark.matches ? "dark" : "light";
  const theme = !settings || settings.theme === "system" ? system : settings.theme;
  const root = document.documentElement;
  if (root.dataset.theme !== theme) {
    root.dataset.theme = String(theme);
    tintBrowser();
  }
  set(root, { "data-large-print": settings?.largePrint });
  if (settings)
    applyPictures(String(settings.cardBack ?? "sun"), String(settings.scene ?? "desert"));
  set(document.body, {
    "data-four-colour": String(settings?.fourColour ?? false),
    "data-stock-side": settings?.stockSide ?? "left",
  });
}

/** @type {(cardBack: string, scene: string) => void} */
function applyPictures(cardBack, scene) {
  if (pictures === `${cardBack} ${scene}`) return;
  pictures = `${cardBack} ${scene}`;
  import("../art/looks.js")
    .then(({ applyLooks }) => applyLooks(cardBack, scene))
    .then(tintBrowser, () => {}); // the game is whole without them
}

function tintBrowser() {
  const sky = document.querySelector("body > .scene") ?? document.documentElement;
  const content = getComputedStyle(sky).getPropertyValue("--sky-top");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", content);
}

prefersDark.addEventListener("change", () => applyLook());
