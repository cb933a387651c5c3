// What is wrong with the way the table or a dialog lies, as lists of short notes.

/**
 * @param {number} leastCard the narrowest that a card may be
 * @param {number} leastText the smallest that type may be
 */
globalThis.layoutFaults = (leastCard, leastText = 0) => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shows);
  const shows = (element) => element.checkVisibility() && box(element).height > 1;
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.ariaLabel ?? element.textContent;
  const hits = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const inside = ({ left, top, right, bottom }) =>
    left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;

  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");

  for (const card of all(".card:not([inert])")) {
    const { left, right, top, bottom, height } = box(card.querySelector(".rank"));
    // The very tip of a Queen's tail may be hidden.
    const corners = [left, right].flatMap((x) => [top, bottom - 2].map((y) => [x, y]));
    const whole = corners.every((at) => hits(card, ...at));
    if (!whole || height < leastCard * 0.32) faults.push(`rank of ${name(card)}`);
    const least = card.matches("[data-ahead]:not([data-playable])") ? 0 : leastCard;
    if (box(card).width < least || !inside(box(card))) faults.push(`size of ${name(card)}`);
  }

  const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !shows(parent) || parent.closest(".unseen, #about")) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < leastText) faults.push(`type of ${data}`);
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    const [text, frame] = [box(range), box(parent.closest("button, #app"))];
    if (text.left < frame.left - 1 || text.right > frame.right + 1) faults.push(`${data} is cut`);
  }

  for (const price of document.querySelectorAll('[data-badge="note"]')) {
    if (!shows(price)) faults.push("the price of help is hidden");
  }

  const controls = all("#app :is(button:not(.card), input)");
  for (const control of [...controls, ...all("[data-playable]:not([data-covered])")]) {
    const { left, top, width, height } = box(control);
    const large = control.matches(".card, .on-stock") || Math.min(width, height) >= 44;
    const clear = hits(control, left + width / 2, top + height / 2);
    if (!inside(box(control)) || !large || !clear) faults.push(`reach of ${name(control)}`);
  }

  const cards = all(".card:not([data-deep]), .place");
  const words = all(
    "#message, #pairs, #badges .badge, .notice p, #figures, #goal > p, #goal .stars, #ranks, #chart dl, #caption > *",
  );
  const things = [...controls.filter((each) => !each.matches(".on-stock")), ...words];
  for (const [index, thing] of things.entries()) {
    if (!inside(box(thing))) faults.push(`${name(thing)} is out of sight`);
    const under = [...cards, ...things.slice(index + 1)].find((each) =>
      meet(box(thing), box(each)),
    );
    if (under) faults.push(`${name(thing)} lies on ${name(under)}`);
  }

  const board = all('[data-place="pyramid"], [data-place="reserve"]');
  for (const place of all(".place")) {
    if (board.some((card) => meet(box(card), box(place)))) faults.push("a pile lies on the board");
  }
  // A thumb that comes from the stock's own corner passes over no card of the board.
  for (const stock of all(all("[data-ahead]").length ? "#draw" : ".stock-place").map(box)) {
    const onLeft = document.body.dataset.stockSide === "left";
    const inTheWay = (card) =>
      card.bottom > stock.top && (onLeft ? card.left < stock.right : card.right > stock.left);
    if (board.map(box).some(inTheWay) || onLeft !== stock.right < innerWidth / 2) {
      faults.push("stock");
    }
  }
  return faults;
};

/** The topmost dialog, whose backdrop covers the screen, or else the page. */
globalThis.frontmost = () => document.elementFromPoint(0, 0).closest("dialog") ?? document.body;

/** Each picture, box or word that sticks out of its place, in the topmost dialog or on the table. */
globalThis.spills = () => {
  const root = frontmost().querySelector("#app") ?? frontmost();
  const faults = new Set();
  const box = (thing) => thing.getBoundingClientRect();
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const name = (element) =>
    `${element.localName}.${element.getAttribute("class") ?? ""} ${element.textContent.trim().slice(0, 30)}`;
  const holder = (element) =>
    ["inline", "contents"].includes(getComputedStyle(element).display)
      ? holder(element.parentElement)
      : element;
  const sticksOut = (inner, outer, sides, style = {}) =>
    sides.some((side) => {
      const over = (inner[side] - outer[side]) * (side === "left" || side === "top" ? -1 : 1);
      // A negative margin is asked for.
      return over > 1.5 - Math.min(parseFloat(style[`margin-${side}`]) || 0, 0);
    });
  const [ACROSS, AROUND] = [["left", "right"], Object.keys(screen)];

  function visit(element) {
    const style = getComputedStyle(element);
    const unseen = style.display === "none" || style.clipPath !== "none";
    // The Journey's river is as wide as any screen, and the map crops it.
    if (unseen || element.matches(".card, .nile, option, textarea")) return;
    const own = box(element);
    if (own.width && own.height && element.checkVisibility()) {
      const parent = holder(element.parentElement);
      const placed = element === root || style.position === "absolute" || style.scale !== "none";
      const scrolls = getComputedStyle(parent).overflowY !== "visible";
      // Badges may outgrow their corner, so long as they lie on no card.
      const grows = scrolls || parent.id === "badges";
      const tall = !grows && (style.display !== "inline" || element.localName === "svg");
      const out =
        sticksOut(own, screen, element === root ? AROUND : ACROSS) ||
        (!placed && sticksOut(own, box(parent), tall ? AROUND : ACROSS, style));
      if (out) faults.add(`${name(element)} spills`);
      if (style.overflowX === "auto" && element.scrollWidth > element.clientWidth + 1) {
        faults.add(`${name(element)} scrolls sideways`);
      }
    }
    if (element.localName === "svg") return;
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child);
      if (!(child instanceof Text) || style.textOverflow === "ellipsis") continue;
      const range = new Range();
      range.selectNodeContents(child);
      // A title with no room wraps out of sight, whole.
      const gone = style.overflowY === "hidden" && box(range).top > own.bottom - 4;
      const shows = box(range).width && element.checkVisibility() && !gone;
      if (shows && sticksOut(box(range), box(holder(element)), ACROSS)) {
        faults.add(`"${child.data.trim()}" is cut`);
      }
    }
  }
  visit(root);
  return [...faults];
};
