// Contrast as it is painted, which a browser's forced darkening hides from the computed styles.

const inkless = new CSSStyleSheet();
inkless.replaceSync("* { -webkit-text-fill-color: transparent } .rank { visibility: hidden }");

globalThis.hideInk = (hidden) => {
  document.adoptedStyleSheets = hidden ? [inkless] : [];
};

async function luminances(base64) {
  const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const { width, height } = picture;
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, width, height);
  const linear = (at) =>
    data[at] <= 10 ? data[at] / 3294.6 : ((data[at] / 255 + 0.055) / 1.055) ** 2.4;
  return (x, y) => {
    const at = 4 * (y * width + x);
    return 0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2);
  };
}

/** The box of each rank and word in front, but for those that are dimmed on purpose. */
function* inkedBoxes() {
  const dimmed = ':disabled, [aria-disabled="true"]:not(.card), [data-place="removed"], .unseen';
  const counts = (element) => element.checkVisibility() && !element.closest(dimmed);
  for (const rank of frontmost().querySelectorAll(".face .rank")) {
    if (counts(rank)) yield ["rank", rank.closest(".face").classList.value, rank];
  }
  const texts = document.createTreeWalker(frontmost(), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (!counts(node.parentElement)) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      yield ["word", word, range];
    }
  }
}

/** From screenshots with and without ink: [kind, name, contrast] of each rank and word in sight. */
globalThis.pixelContrasts = async (shots) => {
  const [ink, ground] = await Promise.all(shots.map(luminances));
  // The foot of a list that scrolls fades out.
  const scroller = frontmost().querySelector(".scroller");
  const foot = scroller?.getBoundingClientRect().bottom;
  return [...inkedBoxes()].flatMap(([kind, name, thing]) => {
    const { left, top, right, bottom } = thing.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return [];
    if (scroller?.contains(thing.startContainer ?? thing) && bottom > foot - 48) return [];
    let most = 1;
    for (let y = Math.ceil(top * devicePixelRatio); y < bottom * devicePixelRatio - 1; y++) {
      for (let x = Math.ceil(left * devicePixelRatio); x < right * devicePixelRatio - 1; x++) {
        const ratio = (ink(x, y) + 0.05) / (ground(x, y) + 0.05);
        most = Math.max(most, ratio, 1 / ratio);
      }
    }
    // Where hiding the ink changes nothing, something lies over it.
    return most > 1 ? [[kind, name, Math.round(most * 100) / 100]] : [];
  });
};
