// The one script of rules/, which loads none of the game. It runs before the first paint.
{
  const root = document.documentElement;
  /** @type {Partial<Settings>} */
  let settings = {};
  try {
    // As in seats.js.
    const seat = sessionStorage["pyramid:seat"] || localStorage["pyramid:@:seat"] || "pyramid:";
    settings = { ...JSON.parse(localStorage[`${seat}table`]).table.settings };
  } catch {
    // Nothing was chosen, or storage is blocked.
  }
  const { theme = "system", largePrint = false } = settings;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = applyTheme;
  function applyTheme() {
    // As in theme.js.
    document.head.style.cssText = "color-scheme: only light; color: Canvas";
    const darkened = getComputedStyle(document.head).color === "rgb(18, 18, 18)";
    const wanted = theme === "system" ? (dark.matches ? "dark" : "light") : String(theme);
    root.dataset.theme = darkened ? "dark" : wanted;
    root.toggleAttribute("data-darkened", darkened);
  }
  applyTheme();
  root.toggleAttribute("data-large-print", largePrint === true);
  root.toggleAttribute("data-framed", self !== top);

  // As in addresses.js: a host that needed index.html to find this page needs it for the others.
  addEventListener("DOMContentLoaded", () => {
    if (!location.pathname.endsWith("/index.html")) return;
    for (const link of document.links) link.pathname = link.pathname.replace(/\/$/, "/index.html");
  });
}
