// Helpers for writing pictures as markup. They take our own strings only, never a player's.

/**
 * A decorative picture, hidden from screen readers.
 * @param {string} className
 * @param {string} viewBox
 * @param {string} content
 * @param {string} [attributes]
 */
export function svg(className, viewBox, content, attributes = "") {
  const holder = document.createElement("div");
  holder.innerHTML = `<svg class="${className}" viewBox="${viewBox}" aria-hidden="true" ${attributes}>${content}</svg>`;
  return /** @type {SVGSVGElement} */ (holder.removeChild(holder.children[0]));
}

/** @param {string} name one of art.css, or else one that the picture's surroundings give */
const colour = (name) => `"var(--art-${name},var(--${name}))"`;

/** @type {(inside: string, edge?: string) => string} A shape's attributes. */
export const paints = (inside, edge) =>
  `fill=${colour(inside)}${edge ? ` stroke=${colour(edge)}` : ""}`;

/** @type {(paint: string, d: string) => string} */
export const fill = (paint, d) => `<path ${paints(paint)} d="${d}"/>`;

/** @type {(paint: string, d: string) => string} A shape with an ink outline. */
export const inked = (paint, d) =>
  `<path ${paints(paint, "ink")} stroke-width=".8" stroke-linejoin="round" d="${d}"/>`;

/** @type {(paint: string, width: number, d: string, dashes?: string) => string} */
export const line = (paint, width, d, dashes = "none") =>
  `<path stroke=${colour(paint)} fill="none" stroke-width="${width}" stroke-dasharray="${dashes}" d="${d}"/>`;

/** @type {(transform: string, content: string) => string} */
export const group = (transform, content) => `<g transform="${transform}">${content}</g>`;

/** @type {(x: number, y: number, scale: number, content: string) => string} */
export const place = (x, y, scale, content) =>
  group(`translate(${x} ${y}) scale(${scale})`, content);

/** @type {(count: number, each: (index: number) => string) => string} */
export const repeat = (count, each) =>
  Array.from({ length: count }, (_, index) => each(index)).join("");

/** @type {(half: string) => string} A half and its reflection in x = 0. */
export const mirrored = (half) => half + group("scale(-1 1)", half);

/** @type {(x: number, y: number, r: number) => string} The outline of a circle. */
export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;

/** @type {(turn: number, radius: number) => string} A point, clockwise from straight up. */
function polar(turn, radius) {
  const angle = 2 * Math.PI * turn;
  return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
}

/** @type {(count: number, radius: number) => string} Wedges that spread from the origin. */
export function rays(count, radius) {
  return Array.from(
    { length: count },
    (_, ray) => `M0 0 ${polar((ray - 0.3) / count, radius)} ${polar((ray + 0.3) / count, radius)}z`,
  ).join("");
}

/** @type {(points: number, outer: number, inner: number) => string} A star around the origin. */
export function burst(points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, corner) =>
    polar(corner / (2 * points), corner % 2 ? inner : outer),
  );
  return `M${corners.join(" ")}z`;
}
