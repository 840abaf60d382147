import { number } from "../../state/format.js";
import { el, fill } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";

/** @typedef {{shares: Float32Array, largest: number}} Heat A square of values of K, as shares of the largest. */

/** The colour of values below 0. Those above are the accent, since blue and orange mean the classes. */
export const belowZero = () => getComputedStyle(document.documentElement).getPropertyValue("--good").trim();

/** @type {WeakMap<Heat, {image: HTMLCanvasElement, accent: string}>} */
const images = new WeakMap();

/**
 * The values as an image with a pixel for each, clear at 0.
 * @param {Heat} heat
 */
export function heatImage(heat) {
  const { accent } = look();
  const known = images.get(heat);
  if (known?.accent === accent) return known.image;
  const size = Math.sqrt(heat.shares.length);
  const [above, below] = [accent, belowZero()].map((hex) => {
    return [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  });
  const pixels = new ImageData(size, size);
  heat.shares.forEach((share, i) => {
    pixels.data.set(share < 0 ? below : above, 4 * i);
    pixels.data[4 * i + 3] = 255 * Math.abs(share);
  });
  const image = el("canvas", { width: size, height: size });
  image.getContext("2d")?.putImageData(pixels, 0, 0);
  images.set(heat, { image, accent });
  return image;
}

/**
 * Fills an element with the key to a heat's colours.
 * @param {HTMLElement} element
 * @param {Heat} heat
 */
export function showHeatKey(element, { shares, largest }) {
  const signed = shares.some((share) => share < 0);
  fill(element, number(signed ? -largest : 0), el("i", { "data-signed": signed }), number(largest));
}
