// Rectangles on the table. Every length is in CSS pixels.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

export const TALL = 1.4; // a card's height, in widths

/** @param {number} length on whole device pixels, since a card between two is drawn blurred */
const sharp = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

/** @type {(x: number, y: number, width: number) => Box} */
export const cardBox = (x, y, width) => ({ x: sharp(x), y: sharp(y), width, height: width * TALL });

/** @type {(element: HTMLElement, box: Box) => void} */
export function putAt({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** @type {(a: Box, b: Box) => number} The part of the smaller box that the two share. */
export function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  const smaller = Math.min(a.width * a.height, b.width * b.height);
  return (Math.max(across, 0) * Math.max(down, 0)) / smaller;
}

/** @type {(boxes: Box[], margin: number) => Box} */
export function around(boxes, margin) {
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}
