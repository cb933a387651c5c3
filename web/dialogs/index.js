// Every dialog, loaded after the table is painted.

export { confirm } from "./confirm.js";
export { openDaily } from "./daily.js";
export { openEnding } from "./ending.js";
export { closeAll, refresh } from "./frame.js";
export { openHelp } from "./help.js";
export { openMenu } from "./menu.js";
export { openModes } from "./modes.js";
export { openSettings } from "./settings.js";
export { openStats } from "./stats.js";
