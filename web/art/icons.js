// Line icons on a 24-unit grid, in the colour of the text around them.

import { disc, svg } from "./svg.js";

const RING = disc(12, 12, 9);
const TRAY = "M4 16v2a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-2";
const CROSS = "M6 6l12 12M18 6 6 18";
const STAR = "M12 3l2.8 5.9 6.4.8-4.7 4.5 1.2 6.3-5.7-3.1-5.7 3.1 1.2-6.3-4.7-4.5 6.4-.8z";

/** @type {Record<string, string>} */
const ICONS = {
  undo: "M8.5 4 4 8.5 8.5 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9",
  redo: "M15.5 4 20 8.5 15.5 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H15",
  hint: "M9 17c0-3-3.5-4-3.5-8a6.5 6.3 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  new: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
  menu: "M4 6h16M4 12h16M4 18h16",
  stats: "M3 20h18M6 16v-4M12 16V4M18 16V8",
  pause: "M6 5h3.5v14H6zM14.5 5H18v14h-3.5z",
  play: "M7 4.5 19.5 12 7 19.5z",
  stop: "M6 6h12v12H6z",
  next: "M9 5l7 7-7 7",
  previous: "M15 5l-7 7 7 7",
  close: CROSS,
  restart: "M4 4v5h5M4.3 9A8.3 8.3 0 1 1 4.5 15.5",
  flag: "M5 21V4h14l-3 5 3 5H5",
  settings: `M4 7h8M18 7h2M4 17h2M12 17h8${disc(15, 7, 3)}${disc(9, 17, 3)}`,
  help: `${RING}M9.3 9.5a2.7 2.6 0 1 1 4.2 2.2q-1.5.8-1.5 1.8M12 17h.01`,
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 11h16M8 3v4M16 3v4M8 15.5h2",
  share: `${disc(6, 12, 2.5)}${disc(17.5, 5.5, 2.5)}${disc(17.5, 18.5, 2.5)}M8.3 10.7l7-4M8.3 13.3l7 4`,
  link: "M9 15l6-6M10.5 6.5l1.7-1.7a4.9 4.9 0 0 1 7 7l-1.7 1.7M13.5 17.5l-1.7 1.7a4.9 4.9 0 0 1-7-7l1.7-1.7",
  copy: "M11 9h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2zM5 15a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2",
  draw: "M5 11h4a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM7 7c1.5-6 11-6 11 3v4M14.5 11l3.5 3.5 3.5-3.5",
  redeal: "M20 4v5h-5M4 20v-5h5M19.7 9A8.3 8.3 0 0 0 4.3 9M4.3 15a8.3 8.3 0 0 0 15.4 0",
  spent: `${RING}M5.7 5.7l12.6 12.6`,
  check: "M4.5 12.5l5 5 10-11",
  cross: CROSS,
  star: STAR,
  starFilled: STAR,
  clock: `${RING}M12 7v5l3.5 2`,
  down: "M6 9l6 6 6-6",
  install:
    "M8 2h8a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM12 6.5V14M9.5 11.5 12 14l2.5-2.5M11 18h2",
  export: `${TRAY}M12 15V4M7.5 8.5 12 4l4.5 4.5`,
  import: `${TRAY}M12 4v11M7.5 10.5 12 15l4.5-4.5`,
  trash: "M4 7h16M9 7V3.5h6V7M6 7l1 13.5h10L18 7M10.2 11v5.5M13.8 11v5.5",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${disc(12, 12, 3)}`,
  rewind: "M11 6v12l-8-6zM21 6v12l-8-6z",
  cards:
    "M12 3h7a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM6 6.5 4 7a2 2 0 0 0-1.4 2.5l2.7 10A2 2 0 0 0 7.8 21",
  warning: "M12 3 22 20.5H2zM12 10v3.5M12 17h.01",
  map: "M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  lock: "M7 11h10a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-6a2 2 0 0 1 2-2zM8 11V7.5a4 4 0 0 1 8 0V11M12 15v2",
  solver: `${disc(10.5, 10.5, 7.5)}M16 16l5 5M10.5 7l3.5 6H7z`,
  chart: "M3 4v16h18M7 15l4-5 3.5 3L20 6",
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  devices:
    "M10 18H4a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2h13a2 2 0 0 1 2 2M16 10h4a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-4a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2z",
  players: `${disc(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 14.8q3 1.7 3 5.2`,
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  picture: `M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM3 17l6-6 8 9${disc(16, 9, 1.5)}`,
  speaker: "M4 9h3l5-4v14l-5-4H4zM16 9q2 3 0 6M19 6q4 6 0 12",
  pyramid: "M12 4 22 17l-7.5 3L2 18zM12 4l2.5 16",
};

/**
 * @param {string} name
 * @returns {SVGSVGElement}
 */
export function icon(name) {
  if (!ICONS[name]) throw new Error(`No icon is named "${name}"`);
  return svg(
    "icon",
    "0 0 24 24",
    `<path d="${ICONS[name]}"${name.endsWith("Filled") ? ' fill="currentColor"' : ""}/>`,
    'width="24" height="24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"',
  );
}
