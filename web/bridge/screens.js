// Opens a screen by its name. main.js supplies the dialogs, so that nothing here imports one.

import { notify } from "../base/notices.js";
import { t } from "../base/text.js";

/**
 * @typedef {object} Dialogs
 * @property {(name: string, details: ScreenDetails) => unknown} open
 * @property {(key: string, values: Values) => Promise<boolean>} confirm
 */
/** @typedef {{day?: string, date?: string, note?: Message}} ScreenDetails a `date` shows its board */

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
