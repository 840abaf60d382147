/** @import { Store } from "../../state/store.js" */

import { superscript, ticks } from "../../state/format.js";
import { el, freshCanvas, perFrame } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";
import { trace } from "./marks.js";

/**
 * @typedef {ReturnType<typeof freshCanvas>} Surface
 * @typedef {{low: number, high: number, marks: {value: number, label: string}[]}} Axis
 */

/** A canvas that fills its box and is drawn again when that, or the theme, changes. */
export class Plot {
  canvas = el("canvas", { role: "img" });
  element = el("div", { class: "trick-plot" }, this.canvas);

  /**
   * @param {Store} store
   * @param {AbortSignal} signal
   * @param {(surface: Surface) => void} draw
   */
  constructor(store, signal, draw) {
    this.redraw = perFrame(() => this.canvas.clientWidth > 0 && draw(freshCanvas(this.canvas)));
    const sizes = new ResizeObserver(this.redraw);
    sizes.observe(this.element);
    signal.addEventListener("abort", () => sizes.disconnect());
    store.on("look", this.redraw, signal);
  }

  /** @param {string} description What the new drawing says, in words. */
  update(description) {
    this.canvas.ariaLabel = description;
    this.redraw();
  }
}

/**
 * An axis that spans some values.
 * @param {number[]} values
 * @param {number} most About how many marks.
 * @param {number} [padding] A share of its length, at each end.
 * @returns {Axis}
 */
export function linearAxis(values, most, padding = 0) {
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  const span = greatest - least > 1e-200 ? greatest - least : 1;
  const [low, high] = [least - padding * span, least + (1 + padding) * span];
  return {
    low,
    high,
    marks: ticks(low, high, most).map(({ at, label }) => ({ value: low + at * (high - low), label })),
  };
}

/**
 * An axis of exponents, marked with powers of ten.
 * @param {number} low
 * @param {number} high
 * @param {number} most
 * @returns {Axis}
 */
export function logAxis(low, high, most) {
  const step = Math.ceil((high - low) / most);
  const marks = [];
  for (let value = Math.ceil(low / step) * step; value <= high; value += step) {
    marks.push({ value, label: value >= 0 && value <= 3 ? String(10 ** value) : `10${superscript(value)}` });
  }
  return { low, high, marks };
}

/**
 * Draws two axes with level grid lines, and returns where a pair of values goes.
 * @param {Surface} surface
 * @param {Axis} across
 * @param {Axis} up
 * @param {number} [right] Pixels to keep clear.
 * @returns {(x: number, y: number) => number[]}
 */
export function drawAxes({ ctx, width, height }, across, up, right = 14) {
  const { font, scale, muted, line } = look();
  ctx.font = font;
  const left = 8 + Math.max(22 * scale, ...up.marks.map(({ label }) => ctx.measureText(label).width));
  const [top, bottom] = [8 * scale, height - 18 * scale];
  /** @type {(x: number, y: number) => number[]} */
  const place = (x, y) => [
    left + ((x - across.low) / (across.high - across.low)) * (width - right * scale - left),
    bottom - ((y - up.low) / (up.high - up.low)) * (bottom - top),
  ];
  for (const { value, label } of up.marks) {
    trace(ctx, [place(across.low, value), place(across.high, value)], line, 1);
    write(ctx, label, [left - 6, place(0, value)[1]], muted, "right");
  }
  for (const { value, label } of across.marks) write(ctx, label, [place(value, 0)[0], height - 7 * scale], muted);
  return place;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} text
 * @param {number[]} place
 * @param {string} colour
 * @param {CanvasTextAlign} [align]
 */
export function write(ctx, text, [x, y], colour, align = "center") {
  Object.assign(ctx, { font: look().font, fillStyle: colour, textAlign: align, textBaseline: "middle" });
  ctx.fillText(text, x, y);
}

/**
 * Fills the box between two corners, at least a pixel each way.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number[]} from
 * @param {number[]} to
 * @param {string} colour
 */
export function bar(ctx, [x0, y0], [x1, y1], colour) {
  ctx.fillStyle = colour;
  ctx.fillRect(Math.min(x0, x1), Math.min(y0, y1), Math.max(1, Math.abs(x1 - x0)), Math.max(1, Math.abs(y1 - y0)));
}
