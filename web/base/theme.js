// Settings that change the look of the whole page.

import { set } from "./dom.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {Settings | undefined} */
let chosen;

/** @param {Settings} [settings] */
export function applyLook(settings = chosen) {
  chosen = settings;
  const system = prefersDark.matches ? "dark" : "light";
  const theme = !settings || settings.theme === "system" ? system : settings.theme;
  const root = document.documentElement;
  if (root.dataset.theme !== theme) {
    root.dataset.theme = theme;
    const content = getComputedStyle(root).getPropertyValue("--sky-top");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", content);
  }
  set(document.body, {
    "data-four-colour": String(settings?.fourColour ?? false),
    "data-stock-side": settings?.stockSide ?? "left",
  });
}

prefersDark.addEventListener("change", () => applyLook());
