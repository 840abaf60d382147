/** The colours and sizes that the style sheets set, for drawing on canvases. */
import { boot } from "../state/boot.js";

const COLOURS = /** @type {const} */ ({
  surface: "--surface",
  ink: "--ink",
  muted: "--muted",
  line: "--line",
  accent: "--accent",
  plane: "--plane",
  problem: "--problem",
  negative: "--negative",
  positive: "--positive",
  negativeEdge: "--negative-edge",
  positiveEdge: "--positive-edge",
  negativeNear: "--negative-near",
  negativeFar: "--negative-far",
  positiveNear: "--positive-near",
  positiveFar: "--positive-far",
});

/** @typedef {Record<keyof typeof COLOURS, string> & {scale: number, em: number, font: string, named: (name: string) => string}} Look
 * `scale` multiplies sizes, `em` is the font's, and `named` gives any colour of the palette. */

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
  /** @type {Record<string, string>} Asking again would restyle the page. */
  const known = {};
  const named = (/** @type {string} */ name) => (known[name] ??= style.getPropertyValue(`--${name}`).trim());
  current = /** @type {Look} */ ({ ...Object.fromEntries(colours), scale, em, font, named });
  return current;
}

/** The class of points that have none. */
export const UNLABELLED = boot.tables.classes.length - 1;

/**
 * @param {number} kind A class's place in the list. −1, for the rest, is drawn as no class.
 * @param {"" | "-edge" | "-near" | "-far"} [variant]
 */
export function colourOf(kind, variant = "", { named } = look()) {
  return named((boot.tables.classes[kind] ?? boot.tables.classes[UNLABELLED]).colour + variant);
}

/** @param {import("../state/store.js").Store} store Told to draw everything again. */
export function refreshLook(store) {
  current = null;
  store.announce("look");
}
