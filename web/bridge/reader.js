// The one script of rules/, which loads none of the game. It runs before the first paint.
{
  const root = document.documentElement;
  /** @type {Partial<Settings>} */
  let settings = {};
  try {
    settings = { ...JSON.parse(localStorage.getItem("pyramid:table") ?? "").table.settings };
  } catch {
    // Nothing was chosen, or storage is blocked.
  }
  const { theme = "system", largePrint = false } = settings;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = applyTheme;
  function applyTheme() {
    root.dataset.theme = theme === "system" ? (dark.matches ? "dark" : "light") : String(theme);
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
