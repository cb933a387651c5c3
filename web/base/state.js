// The view that is on the screen, for input handlers and dialogs to read.

/** @type {{view?: View}} */
export const state = {};
