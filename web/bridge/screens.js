// Opens a screen by its name. main.js supplies the dialogs, so that nothing here imports one.

import { notify } from "../base/notices.js";
import { t } from "../base/text.js";

/**
 * @typedef {object} Dialogs
 * @property {(name: string, details: ScreenDetails) => unknown} open
 * @property {(key: string, values: Values) => Promise<boolean>} confirm
 */
/**
 * @typedef {object} ScreenDetails
 * @property {string} [day] to choose in the calendar
 * @property {string} [date] the same, showing its board
 * @property {Message} [note]
 * @property {string} [handover] that has arrived
 * @property {string} [base64] or a file
 * @property {boolean} [agreed] the player has already said yes to it
 * @property {string} [name] of a player who has just been added
 */

/** @type {() => Promise<Dialogs>} */
let load;

/** @param {typeof load} loader */
export function provideDialogs(loader) {
  load = loader;
}

/** @param {(dialogs: Dialogs) => unknown} use */
async function withDialogs(use) {
  try {
    return await use(await load());
  } catch (fault) {
    // A script that could not be fetched, most likely.
    notify(t("boot.download"));
    reportError(fault);
    return undefined;
  }
}

/** @type {(name: string, details?: ScreenDetails) => Promise<unknown>} */
export const openScreen = (name, details = {}) => withDialogs(({ open }) => open(name, details));

/** @type {(question: Message) => Promise<unknown>} */
export const askPlayer = (question) => withDialogs(({ confirm }) => confirm(...question));
