// Every screen by its name. This is loaded after the table is painted, and heavy screens on demand.

import { openDaily } from "./daily.js";
import { openDeals } from "./deals.js";
import { openEnding } from "./ending.js";
import { openHelp } from "./help.js";
import { openHouse } from "./house.js";
import { openMenu } from "./menu.js";
import { openMore, openPlay } from "./play.js";
import { openSettings } from "./settings.js";
import { openShare } from "./share.js";
import { openStats } from "./stats.js";

export { confirm } from "./confirm.js";
export { closeAll, refresh } from "./frame.js";

/** @typedef {import("../bridge/screens.js").ScreenDetails} ScreenDetails */

/** @type {Record<string, (details: ScreenDetails) => unknown>} */
const SCREENS = {
  play: () => openPlay(),
  more: () => openMore(),
  house: () => openHouse(),
  daily: openDaily,
  journey: async () => (await import("./journey.js")).openJourney(),
  puzzles: async () => (await import("./puzzles.js")).openPuzzles(),
  stats: () => openStats(),
  settings: () => openSettings(),
  devices: async () => (await import("./devices.js")).openDevices(),
  backup: async () => (await import("./devices.js")).openDevices(true),
  arrival: async (details) => (await import("./arrival.js")).openArrival(details),
  players: async (details) => (await import("./players.js")).openPlayers(details),
  solver: async () => (await import("./solver/index.js")).openSolver(),
  help: () => openHelp(),
  menu: () => openMenu(),
  ending: () => openEnding(),
  share: () => openShare(),
  deals: () => openDeals(),
};

/** @type {(name: string, details: ScreenDetails) => unknown} */
export const open = (name, details) => Object.hasOwn(SCREENS, name) && SCREENS[name](details);
