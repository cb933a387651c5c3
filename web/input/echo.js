// Input that the player did not mean: the second tap of a pair, when the first has put something
// new under the finger, and the repeats of a key that is held down.

const PAIR = { time: 450, distance: 28 };
const CONTROLS = "button:not(.card), a, label, summary, input, textarea, select, [data-key]";

/** @typedef {{control: Element | null, name: string}} Target */
/** @type {{target: Target, x: number, y: number, at: number} | undefined} */
let last;
/** @type {{target: Target, x: number, y: number, echo: boolean} | undefined} */
let press;

/**
 * A control rendered again is still itself. The cards and the cloth count as one, as play there is quick.
 * @type {(element: EventTarget | null) => Target}
 */
function targetOf(element) {
  const within = element instanceof Element ? element : document.body;
  const control = within.closest(CONTROLS);
  const names = ["data-action", "data-key", "name"].map((name) => control?.getAttribute(name));
  const own = names.find(Boolean) ?? control?.textContent;
  return { control, name: `${within.closest("dialog")?.dataset.dialog} ${own}` };
}

/** @type {(a: Target, b: Target) => boolean} */
const same = (a, b) => a.name === b.name || (a.control !== null && a.control === b.control);

/** @type {(tap: {target: Target, x: number, y: number}) => boolean} */
const replaced = ({ target, x, y }) => !same(target, targetOf(document.elementFromPoint(x, y)));

/** @type {(event: PointerEvent, target: Target) => boolean} */
function isEcho({ clientX: x, clientY: y, timeStamp }, target) {
  if (!last || timeStamp - last.at > PAIR.time || same(target, last.target)) return false;
  const distance = Math.hypot(x - last.x, y - last.y);
  if (distance > PAIR.distance) return false;
  // If nothing has changed under the first tap, the second is meant for a neighbour.
  if (!replaced(last)) return false;
  // Voice control, switches and scripts move to a control's very centre. No stray finger does.
  const aimed = target.control ?? document.elementFromPoint(x, y)?.closest(".card");
  const box = aimed?.getBoundingClientRect();
  const off = box && Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  return !(distance > 0 && off !== undefined && off < 1.5);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
const first = (type, listener) => addEventListener(type, listener, { capture: true });

export function ignoreEchoes() {
  first("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const target = targetOf(event.target);
    press = { target, x: event.clientX, y: event.clientY, echo: isEcho(event, target) };
    if (press.echo) swallow(event);
  });

  first("mousedown", (event) => press?.echo && swallow(event));

  first("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    // Echoes prolong the wait, so that hammering a control that has gone presses nothing else.
    const { clientX: x, clientY: y, timeStamp: at } = event;
    last = press.echo && last ? { ...last, at } : { target: press.target, x, y, at };
  });

  first("click", (event) => {
    if (!press || event.detail === 0) return;
    // A touch's click comes after its release, and lands on whatever is there by then.
    const { echo, ...pressed } = press;
    press = undefined;
    if (echo || (!same(pressed.target, targetOf(event.target)) && replaced(pressed)))
      swallow(event);
  });

  first("keydown", (event) => {
    const presses = event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement);
    if (event.repeat && (presses || event.key === "Escape")) swallow(event);
  });
}
