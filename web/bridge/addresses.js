// The addresses of the site's pages, from whichever of them is open.

export const SITE_ROOT = new URL("../../", import.meta.url);

// Portals such as itch.io serve no folder's index.html unless the address names it.
const INDEX = location.pathname.endsWith("/index.html") ? "index.html" : "";

/**
 * tools/site/addresses.py has the same rule.
 * @param {string} name `game`, `rules` or `solver`
 * @param {string} language such as `pt-BR`
 */
export function addressOf(name, language) {
  const folders = [language.split("-")[0], name].filter(
    (part) => part !== LANGUAGES[0] && part !== "game",
  );
  return SITE_ROOT + [...folders, INDEX].join("/");
}

/** The game, in the language of whoever opens it. A portal's own address changes with each upload. */
export const HOME = document.documentElement.dataset.url ?? SITE_ROOT + INDEX;

/** @param {string} fragment */
export const linkTo = (fragment) => `${HOME}#${fragment}`;
