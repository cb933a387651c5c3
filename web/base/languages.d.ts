// What the build and guard.js provide for text.js.

/** An entry with several forms has one for each plural, or for each inflection. */
type Catalogue = Record<string, string | Record<string, string>>;

/** The codes of the catalogues, English first. */
declare var LANGUAGES: string[];
declare var TRANSLATION: Catalogue | undefined;

interface WeekInfo {
  weekInfo?: { firstDay: number };
  getWeekInfo?(): { firstDay: number };
}
