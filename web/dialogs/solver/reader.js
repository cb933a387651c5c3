// Reading an answer's moves aloud, so that the eyes can stay on the other game.

import { state } from "../../base/state.js";
import { t } from "../../base/text.js";

/** @type {Record<string, number>} Milliseconds in which to make a move, once it has been read. */
const PAUSES = { slow: 5000, medium: 2500, fast: 900 };

/** One on the device, since any other would send the text away, and fail offline. */
export function voice() {
  const language = t("language").toLowerCase();
  const local = (window.speechSynthesis?.getVoices() ?? []).filter((each) => each.localService);
  /** @param {string} tag */
  const speaking = (tag) =>
    local.find(({ lang }) => `${lang.toLowerCase().replace("_", "-")}-`.startsWith(`${tag}-`));
  return speaking(language) ?? speaking(language.split("-")[0]);
}

export class Reader {
  on = false;
  timer = 0;
  /** @type {SpeechSynthesisUtterance | undefined} Kept, or Chrome may forget to say that it ended. */
  saying;

  /** @type {(text: string, then: () => unknown) => void} In place of whatever it was reading. */
  read(text, then) {
    this.hush();
    const saying = new SpeechSynthesisUtterance(text);
    Object.assign(saying, { voice: voice(), lang: voice()?.lang });
    saying.onend = () => {
      if (this.saying !== saying) return;
      this.timer = window.setTimeout(then, PAUSES[String(state.view?.table.settings.pace)]);
    };
    this.saying = saying;
    speechSynthesis.speak(saying);
  }

  hush() {
    clearTimeout(this.timer);
    if (!this.saying) return;
    this.saying = undefined;
    speechSynthesis.cancel();
  }
}
