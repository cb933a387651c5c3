// A picture of the other app, which stays in sight while its cards are entered.
// It lives in a canvas alone: it is neither stored nor sent.

import { el } from "../../base/dom.js";
import { t } from "../../base/text.js";
import { button, filePicker, html } from "../parts.js";

const MOST_MB = 25;
const LONGEST_SIDE = 2600; // pixels, beyond which a phone's canvas may fail
const MOST_ZOOM = 6;
const ZOOM_STEP = 1.4;

export class Screenshot {
  canvas = el("canvas");
  frame = el("div", { tabindex: 0, role: "img", "aria-label": t("solver.shot") }, this.canvas);
  picker = filePicker((file) => this.load(file), "image/*");
  shown = false;
  zoom = 1; // of the frame's width
  /** @type {Map<number, PointerEvent>} */
  fingers = new Map();

  /** @param {(problem: string) => void} changed called when it has come or gone, or could not come */
  constructor(changed) {
    this.changed = changed;
    this.frame.addEventListener("pointerdown", (event) => {
      this.frame.setPointerCapture(event.pointerId);
      this.fingers.set(event.pointerId, event);
    });
    this.frame.addEventListener("pointermove", (event) => this.drag(event));
    this.frame.addEventListener("lostpointercapture", (event) =>
      this.fingers.delete(event.pointerId),
    );
    this.frame.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return; // a touchpad's pinch
      event.preventDefault();
      this.zoomBy(2 ** (-event.deltaY / 100), event);
    });
  }

  /** @param {File} file */
  async load(file) {
    if (file.size > MOST_MB * 2 ** 20)
      return this.changed(t("solver.shot.tooLarge", { limit: MOST_MB }));
    const image = await createImageBitmap(file).catch(() => undefined);
    if (!image) return this.changed(t("solver.shot.notOne"));
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
    Object.assign(this.canvas, { width, height });
    this.canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    image.close();
    this.shown = true;
    this.changed("");
    this.zoomBy(1 / this.zoom);
  }

  remove() {
    this.shown = false;
    this.canvas.width = 0;
    this.changed("");
  }

  /** @param {PointerEvent} now one finger moves it, and two zoom it as well */
  drag(now) {
    const before = this.fingers.get(now.pointerId);
    if (!before) return;
    this.fingers.set(now.pointerId, now);
    const { size } = this.fingers;
    this.frame.scrollBy((before.x - now.x) / size, (before.y - now.y) / size);
    const other = [...this.fingers.values()].find((each) => each !== now);
    if (!other) return;
    const [was, is] = [before, now].map(({ x, y }) => Math.hypot(x - other.x, y - other.y) || 1);
    this.zoomBy(is / was, { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  }

  /** @type {(factor: number, point?: {x: number, y: number}) => void} What is at the point stays there. */
  zoomBy(factor, point) {
    const { frame, canvas } = this;
    const { left, top, width, height } = frame.getBoundingClientRect();
    const whole = Math.min(1, (height * canvas.width) / (width * canvas.height));
    const zoom = Math.min(Math.max(this.zoom * factor, whole), MOST_ZOOM);
    const [x, y] = point ? [point.x - left, point.y - top] : [width / 2, height / 2];
    const [across, down] = [frame.scrollLeft + x, frame.scrollTop + y];
    canvas.style.width = `${100 * zoom}%`;
    frame.scrollTo((across * zoom) / this.zoom - x, (down * zoom) / this.zoom - y);
    this.zoom = zoom;
  }

  /** @param {boolean} wanted there are cards to enter */
  view(wanted) {
    /** @type {(name: string, icon: string, click: () => unknown) => unknown} */
    const tool = (name, icon, click) =>
      button(t(`solver.shot.${name}`), icon, click, { kind: "plain", key: `shot-${name}` });
    return html`<div class="shot well" ?hidden=${!(this.shown && wanted)}>${this.frame}
      <div>${tool("remove", "close", () => this.remove())}
        ${tool("in", "plus", () => this.zoomBy(ZOOM_STEP))}
        ${tool("out", "minus", () => this.zoomBy(1 / ZOOM_STEP))}</div></div>${this.picker}`;
  }
}
