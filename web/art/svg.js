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

/** @type {(paint: string, d: string) => string} A shape in a paint of art.css. */
export const fill = (paint, d) => `<path class="art-${paint}" d="${d}"/>`;

/** @type {(paint: string, d: string) => string} A shape with an ink outline. */
export const inked = (paint, d) =>
  `<path class="art-${paint} art-line-ink" stroke-width=".8" stroke-linejoin="round" d="${d}"/>`;

/** @type {(paint: string, width: number, d: string, dashes?: string) => string} */
export const line = (paint, width, d, dashes = "none") =>
  `<path class="art-line-${paint}" fill="none" stroke-width="${width}" stroke-dasharray="${dashes}" d="${d}"/>`;

/** @type {(transform: string, content: string) => string} */
export const group = (transform, content) => `<g transform="${transform}">${content}</g>`;

/** @type {(half: string) => string} A half and its reflection in x = 0. */
export const mirrored = (half) => half + group("scale(-1 1)", half);

/** @type {(x: number, y: number, r: number) => string} The outline of a circle. */
export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;

/**
 * The outline of a star around the origin, with one point straight up.
 * @type {(points: number, outer: number, inner: number) => string}
 */
export function burst(points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const angle = (index * Math.PI) / points;
    const radius = index % 2 ? inner : outer;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}
