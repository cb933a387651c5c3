// Settings that change the look of the whole page.

import { set } from "./dom.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Settings | undefined} */
let chosen;
let pictures = "sun,ivory,dusk"; // those of the first paint

/**
 * Chromium's forced darkening cannot be declined while it reports a light preference, and shows
 * only in its dark Canvas. It leaves light ink on a dark ground alone, so that is what we draw.
 */
function isDarkened() {
  document.head.style.cssText = "color-scheme: only light; color: Canvas";
  return getComputedStyle(document.head).color === "rgb(18, 18, 18)";
}
let darkened = isDarkened();

/** @param {Settings} [settings] */
export function applyLook(settings = chosen) {
  chosen = settings;
  const system = prefersDark.matches ? "dark" : "light";
  const wanted = !settings || settings.theme === "system" ? system : settings.theme;
  const theme = darkened ? "dark" : wanted;
  const root = document.documentElement;
  if (root.dataset.theme !== theme) {
    root.dataset.theme = String(theme);
    tintBrowser();
  }
  set(root, { "data-large-print": settings?.largePrint, "data-darkened": darkened });
  if (settings) applyPictures(settings);
  set(document.body, {
    "data-four-colour": String(settings?.fourColour ?? false),
    "data-stock-side": settings?.stockSide ?? "left",
  });
}

/** @param {Settings} settings */
function applyPictures({ cardBack = "sun", cardFace = "ivory", scene = "dusk" }) {
  const looks = [cardBack, cardFace, scene].map(String);
  if (pictures === looks.join()) return;
  pictures = looks.join();
  import("../art/looks.js").then(({ applyLooks }) => applyLooks(looks)).then(tintBrowser, () => {}); // the game is whole without them
}

function tintBrowser() {
  const sky = document.querySelector("body > .scene") ?? document.documentElement;
  const content = getComputedStyle(sky).getPropertyValue("--sky-top");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", content);
}

prefersDark.addEventListener("change", () => {
  darkened = isDarkened();
  applyLook();
});
