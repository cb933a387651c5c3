/** The oldest browsers that the page is built for and checked against. */
export const OLDEST = { chrome: 112, firefox: 115, safari: 17 };
