/** @import { App } from "../app.js" */
import { look } from "../../widgets/look.js";

/**
 * Rings a place, and names it if there is a label.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number[]} place
 * @param {string} [label]
 * @param {number} [size]
 * @param {boolean} [below] Puts the label under the place's own number.
 */
export function ring(ctx, [x, y], label = "", size = 10, below = false) {
  const { accent, surface, scale } = look();
  const radius = size * scale;
  const level = below ? y + radius + 8 * scale : y - radius + 2;
  ctx.font = `italic 700 ${Math.round(16 * scale)}px Inter, sans-serif`;
  ctx.lineJoin = "round";
  ctx.fillStyle = accent;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.strokeStyle = surface;
  ctx.lineWidth = 5 * scale;
  ctx.stroke();
  ctx.strokeText(label, x + radius + 2, level);
  ctx.strokeStyle = accent;
  ctx.lineWidth = 2.5 * scale;
  ctx.stroke();
  ctx.fillText(label, x + radius + 2, level);
}

/**
 * Keeps training points ringed in both views.
 * @param {App} app
 * @param {() => [index: number, label?: string][]} chosen Indices are of the picture on the screen.
 * @param {AbortSignal} [signal]
 * @returns {() => void} Draws them again.
 */
export function ringPoints({ flat, space }, chosen, signal) {
  for (const view of [flat, space]) {
    view.overlays.add((ctx, { train, words }) => {
      for (const [index, label] of chosen()) {
        if (index >= 0 && index < train.flags.length) ring(ctx, view.placeOf(index), label, undefined, words.numbered);
      }
    }, signal);
  }
  return () => {
    flat.overlays.redraw();
    space.overlays.redraw();
  };
}

/**
 * Joins places with straight lines.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number[][]} places
 * @param {string} colour
 * @param {number} width
 * @param {number[]} [dash]
 */
export function trace(ctx, places, colour, width, dash = []) {
  ctx.beginPath();
  for (const [x, y] of places) ctx.lineTo(x, y);
  ctx.lineJoin = "round";
  ctx.strokeStyle = colour;
  ctx.lineWidth = width * look().scale;
  ctx.setLineDash(dash);
  ctx.stroke();
  ctx.setLineDash([]);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number[]} place
 * @param {string} colour
 * @param {number} [radius]
 */
export function dot(ctx, [x, y], colour, radius = 4) {
  ctx.beginPath();
  ctx.arc(x, y, radius * look().scale, 0, 2 * Math.PI);
  ctx.fillStyle = colour;
  ctx.fill();
}
