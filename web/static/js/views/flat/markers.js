/** @import { Look } from "../../widgets/look.js" */
/** @import { Marks } from "../../state/types.js" */

import { INSIDE, POSITIVE, SUPPORT, WRONG } from "../../transport/frame.js";
import { el } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";

/** Added to a point's flags if it is held out. */
export const HELD_OUT = 16;
/** The flags that tell a point's class. The others come from the model. */
export const CLASS = POSITIVE;
/** How many different markers the flags make. */
export const MARKERS = 32;

/**
 * The radius of a marker, smaller in a crowd.
 * @param {number} count
 * @param {number} side The picture's, in pixels.
 * @param {Look} look
 */
export function markerRadius(count, side, look) {
  const radius =
    3.7 * (200 / Math.max(count, 120)) ** 0.24 * Math.sqrt(Math.min(900, Math.max(180, side / look.scale)) / 480);
  return Math.round(radius * look.scale * 4) / 4;
}

/**
 * Draws one point: a circle or a triangle, hollow if held out. On the margin it has a dark ring, inside it is pale
 * with a light ring, and if wrong it has a cross.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} flags
 * @param {number} radius
 * @param {Look} look
 * @param {number} [least] The radius below which dark rings and crosses shrink no further.
 */
export function drawMarker(ctx, x, y, flags, radius, look, least = 0) {
  const [colour, edge] = flags & POSITIVE ? [look.positive, look.positiveEdge] : [look.negative, look.negativeEdge];
  const shape = new Path2D();
  if (flags & POSITIVE) {
    shape.moveTo(x, y - 1.4 * radius);
    shape.lineTo(x + 1.21 * radius, y + 0.7 * radius);
    shape.lineTo(x - 1.21 * radius, y + 0.7 * radius);
    shape.closePath();
  } else shape.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.lineJoin = "round";
  ctx.lineCap = "round";
  const light = flags & INSIDE && !(flags & WRONG);
  ctx.fillStyle =
    flags & HELD_OUT ? look.surface : light ? look[flags & POSITIVE ? "positiveFar" : "negativeFar"] : colour;
  ctx.strokeStyle = edge;
  ctx.lineWidth = radius * (flags & HELD_OUT || light ? 0.32 : 0.2);
  ctx.fill(shape);
  ctx.stroke(shape);

  const [badge, reach] = [new Path2D(), light ? radius : Math.max(radius, least)];
  if (flags & WRONG) {
    // The cross leaves the marker clear, so that its class can still be read.
    for (const right of [-reach, reach]) {
      for (const down of [-reach, reach]) {
        badge.moveTo(x + 0.55 * right, y + 0.55 * down);
        badge.lineTo(x + 1.4 * right, y + 1.4 * down);
      }
    }
  } else if (flags & SUPPORT) badge.arc(x, y, 1.9 * reach, 0, 2 * Math.PI);
  ctx.strokeStyle = light ? colour : look.ink;
  ctx.lineWidth = light ? 0.2 * radius : 0.44 * reach;
  ctx.stroke(badge);
}

/**
 * @typedef {object} Atlas Every marker side by side, in device pixels.
 * @property {HTMLCanvasElement} canvas
 * @property {number} cell
 * @property {number} core The side of the middle of a cell, which holds all of a marker that has no role.
 */

/** @type {WeakMap<Look, Map<string, Atlas>>} */
const atlases = new WeakMap();

/**
 * @param {number} radius
 * @param {Look} look
 * @returns {Atlas}
 */
export function markerAtlas(radius, look, density = devicePixelRatio) {
  const made = atlases.get(look) ?? new Map();
  atlases.set(look, made);
  const key = `${radius}@${density}`;
  if (!made.has(key)) {
    const least = Math.min(1.45 * radius, 3 * look.scale);
    const cell = 2 * Math.ceil(2.2 * Math.max(radius, least) * density + 1);
    const canvas = Object.assign(document.createElement("canvas"), { width: cell * MARKERS, height: cell });
    const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    for (let flags = 0; flags < MARKERS; flags++) {
      drawMarker(ctx, (flags + 0.5) * cell, cell / 2, flags, radius * density, look, least * density);
    }
    made.set(key, { canvas, cell, core: 2 * Math.ceil(1.5 * radius * density + 0.5) });
  }
  return made.get(key);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("./paint.js").Square} square
 * @param {Marks} marks
 * @param {Atlas} atlas
 * @param {number} [extraFlags]
 * @param {(flags: number) => boolean} [wanted] Which of the points to draw.
 */
export function drawMarks(
  ctx,
  { left, top, side },
  { at, flags },
  { canvas, cell },
  extraFlags = 0,
  wanted = () => true,
) {
  // Copying whole device pixels is several times quicker, and sharper.
  ctx.save();
  ctx.resetTransform();
  ctx.imageSmoothingEnabled = false;
  const density = devicePixelRatio;
  for (const i of paintingOrder(flags, wanted)) {
    const x = Math.round((left + at[2 * i] * side) * density) - cell / 2;
    const y = Math.round((top + (1 - at[2 * i + 1]) * side) * density) - cell / 2;
    ctx.drawImage(canvas, (flags[i] | extraFlags) * cell, 0, cell, cell, x, y, cell, cell);
  }
  ctx.restore();
}

/**
 * In a crowd, mistakes go over the rest, and the few on the margin over all.
 * @param {Float32Array} flags
 * @param {(flags: number) => boolean} wanted
 */
function paintingOrder(flags, wanted) {
  /** @type {number[][]} */
  const ranks = [[], [], []];
  flags.forEach((bits, i) => {
    if (wanted(bits)) ranks[bits & WRONG ? 1 : (bits & (SUPPORT | INSIDE)) === SUPPORT ? 2 : 0].push(i);
  });
  return ranks.flat();
}

/**
 * Marks that tell only their class, and nothing of the model.
 * @param {Marks} marks
 * @returns {Marks}
 */
export function plain({ at, flags }) {
  return { at, flags: flags.map((bits) => bits & CLASS) };
}

/**
 * A marker as it is drawn in the pictures.
 * @param {number} flags
 */
export function markerSwatch(flags) {
  const canvas = el("canvas", { class: "swatch", width: 48, height: 48, "aria-hidden": "true" });
  drawMarker(
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true })),
    24,
    24,
    flags,
    10.5,
    look(),
  );
  return canvas;
}
