// The pictures of rules/, as markup, from the game's own art. guide.css has their paints.

/** @param {string} name computed, so that tsc leaves web/ to its own project */
export const fromWeb = (name) => import(new URL(`../../../web/${name}`, import.meta.url).href);

/** @type {{outerHTML: string}[]} What the art adds to the page, for its pictures to refer to. */
const sprites = [];

// The art writes markup and has the browser parse it. Here the markup itself is wanted.
Object.assign(globalThis, {
  document: {
    createElement: () => ({
      innerHTML: "",
      children: [],
      removeChild() {
        return { outerHTML: this.innerHTML };
      },
    }),
    body: {
      append: (/** @type {{outerHTML: string}} */ sprite) =>
        sprites.push(Object.assign(sprite, { isConnected: true })),
    },
  },
});

const { cardBack, cardFace } = await fromWeb("art/cards.js");
const [icons, medals, scenes, trophies] = await Promise.all(
  ["icons", "medals", "scene", "trophies"].map((name) => fromWeb(`art/${name}.js`)),
);

/** @type {(name: string) => string} */
export const icon = (name) => icons.icon(name).outerHTML;
/** @type {(kind: string) => string} */
export const medal = (kind) => medals.medal(kind).outerHTML;
/** @param {string} kind */
export const trophy = (kind) => trophies.trophy(kind, 1).outerHTML;
export const scene = () => scenes.scene().outerHTML;
/** Call it after the last card is drawn. */
export const sprite = () => sprites.map(({ outerHTML }) => outerHTML).join("");

const [WIDTH, HEIGHT, ACROSS, DOWN, MARGIN] = [100, 140, 106, 64, 12];

/** @type {(width: number, height: number, content: string, label?: string) => string} */
const picture = (width, height, content, label) =>
  `<svg class="picture" viewBox="${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}" ${
    label ? `role="img" aria-label="${label}"` : 'aria-hidden="true"'
  }>${content}</svg>`;

/** @type {(x: number, y: number, content: string, scale?: number) => string} */
const at = (x, y, content, scale = 1) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${content}</g>`;

/** @type {(markup: string) => string} An <svg> as a group, which takes no size of its own. */
const unwrapped = (markup) => markup.replace(/^<svg/, "<g").replace(/svg>$/, "g>");

/**
 * @param {string} written such as `Qs`, or `??` for a back. `*` after it marks it, and `!` warns
 * @param {boolean} [covered]
 */
function card(written, covered = false) {
  const name = written.slice(0, 2);
  const classes = ["card", covered && "covered", { "*": "picked", "!": "needy" }[written[2]]];
  const shape = `width="${WIDTH}" height="${HEIGHT}" rx="9"`;
  const art = unwrapped((name === "??" ? cardBack() : cardFace(name)).outerHTML);
  return `<g class="${classes.filter(Boolean).join(" ")}"><rect class="paper" ${shape}/>${art}<rect class="edge" ${shape}/></g>`;
}

/** @param {string} written rows from the top, parted by `/`, with `--` for a card that has gone */
function pyramid(written) {
  const rows = written.split("/").map((row) => row.trim().split(" "));
  const longest = rows[rows.length - 1].length;
  const cards = rows.flatMap((row, down) =>
    row.map((name, across) => {
      const covered = rows[down + 1]?.slice(across, across + 2).some((cover) => cover !== "--");
      const x = (across + (longest - row.length) / 2) * ACROSS;
      return name === "--" ? "" : at(x, down * DOWN, card(name, covered));
    }),
  );
  const [width, height] = [(longest - 1) * ACROSS + WIDTH, (rows.length - 1) * DOWN + HEIGHT];
  return { content: cards.join(""), width, height };
}

/**
 * Parts of a table side by side: pyramids, with the names of icons between them.
 * @param {string[]} parts
 * @param {string} [label] for one that the text does not describe
 */
export function table(parts, label) {
  const drawn = parts.map((part) =>
    /^[a-z]+$/.test(part)
      ? {
          content: at(0, 0, `<g class="sign">${unwrapped(icon(part))}</g>`, 2),
          width: 48,
          height: 94,
        }
      : pyramid(part),
  );
  const height = Math.max(...drawn.map((each) => each.height));
  let x = -28;
  const content = drawn.map((each) => {
    x += 28 + each.width;
    return at(x - each.width, height - each.height, each.content);
  });
  return picture(x, height, content.join(""), label);
}

/**
 * A small plan of a mode's table.
 * @param {{layout: LayoutView}} mode
 */
export function plan({ layout: { slots, arrangements, stock, fan } }) {
  /** @type {(x: number, y: number, paint?: string) => string} */
  const blank = (x, y, paint = "paper") =>
    `<rect class="blank ${paint}" x="${385 + x * ACROSS}" y="${y}" width="${WIDTH}" height="${HEIGHT}" rx="14"/>`;
  const below = 6 * DOWN + HEIGHT + 30;
  const spots = slots.map(({ shape, row, x }) => {
    const placing = arrangements[0][shape];
    return [x + placing.x, (row + placing.drop) * DOWN + placing.band * below];
  });
  const waste = Array.from({ length: fan }, (_, index) => blank(-1.8 + index * 0.4, below));
  const paint = stock === "open" ? "paper" : "down";
  const piles = stock === "none" ? [] : [blank(-3, below, paint), ...waste];
  const lowest = Math.max(below, ...spots.map(([, y]) => y));
  return picture(870, lowest + HEIGHT, [...spots.map(([x, y]) => blank(x, y)), ...piles].join(""));
}
