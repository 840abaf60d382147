/** The colours and sizes that the style sheets set, for drawing on canvases. */

const COLOURS = /** @type {const} */ ({
  surface: "--surface",
  ink: "--ink",
  muted: "--muted",
  line: "--line",
  accent: "--accent",
  plane: "--plane",
  negative: "--negative",
  positive: "--positive",
  negativeEdge: "--negative-edge",
  positiveEdge: "--positive-edge",
  negativeNear: "--negative-near",
  negativeFar: "--negative-far",
  positiveNear: "--positive-near",
  positiveFar: "--positive-far",
});

/** @typedef {Record<keyof typeof COLOURS, string> & {scale: number, em: number, font: string}} Look `scale` multiplies sizes, and `em` is the font's. */

/** @type {Look | null} */
let current = null;

/** The same object until the theme or the layout changes. */
export function look() {
  if (current) return current;
  const style = getComputedStyle(document.documentElement);
  const colours = Object.entries(COLOURS).map(([name, property]) => [name, style.getPropertyValue(property).trim()]);
  const scale = Number(style.getPropertyValue("--drawing-scale"));
  const em = Math.round(11.5 * scale);
  const font = `${em}px ${style.fontFamily}`;
  current = /** @type {Look} */ ({ ...Object.fromEntries(colours), scale, em, font });
  return current;
}

/** @param {import("../state/store.js").Store} store Told to draw everything again. */
export function refreshLook(store) {
  current = null;
  store.announce("look");
}
