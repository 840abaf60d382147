/** @import { Look } from "../../widgets/look.js" */
/** @import { Marks } from "../../state/types.js" */

import { boot } from "../../state/boot.js";
import { INSIDE, SUPPORT, UNSEEN, WRONG } from "../../transport/frame.js";
import { el } from "../../widgets/dom.js";
import { colourOf, look } from "../../widgets/look.js";

/** Added to a point's flags if it is held out. */
export const HELD_OUT = 16;
/** The flags that training decides. */
export const ROLE = SUPPORT | INSIDE | WRONG;
const PLAIN = [0, HELD_OUT, UNSEEN, UNSEEN | HELD_OUT];
/** The markers that a class has, by their flags. The first few have no role. */
export const VARIANTS = [...PLAIN, SUPPORT, SUPPORT | INSIDE, ...PLAIN.map((flags) => flags | WRONG)];
export const ROLELESS = PLAIN.length;

/** @param {number} flags The place of their marker in VARIANTS. */
export function variantOf(flags) {
  const plain = (flags & HELD_OUT ? 1 : 0) + (flags & UNSEEN ? 2 : 0);
  if (flags & WRONG) return 6 + plain;
  return flags & SUPPORT ? (flags & INSIDE ? 5 : 4) : plain;
}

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
 * Draws one point: its class's shape, hollow if held out. On the margin it has a dark ring, inside it is pale
 * with a light ring, and if wrong it has a cross.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {number} flags
 * @param {number} radius
 * @param {Look} look
 * @param {number} [least] The radius below which dark rings and crosses shrink no further.
 * @param {number} [kind] Its class.
 * @param {boolean} [thin] Whether it is one of many with a dark ring.
 */
export function drawMarker(ctx, x, y, flags, radius, look, least = 0, kind = 0, thin = false) {
  const corners = boot.tables.classes[kind]?.shape;
  const shape = new Path2D();
  if (!corners) shape.arc(x, y, radius, 0, 2 * Math.PI);
  for (const [right, up] of corners ?? []) shape.lineTo(x + right * radius, y - up * radius);
  shape.closePath();
  const [colour, edge] = [colourOf(kind, "", look), colourOf(kind, "-edge", look)];
  ctx.save();
  if (flags & UNSEEN) ctx.globalAlpha *= 0.25;
  ctx.lineJoin = "round";
  ctx.lineCap = "round";
  const light = flags & INSIDE && !(flags & WRONG);
  ctx.fillStyle = flags & HELD_OUT ? look.surface : light ? colourOf(kind, "-far", look) : colour;
  ctx.strokeStyle = edge;
  ctx.lineWidth = radius * (flags & HELD_OUT || light ? 0.32 : 0.2);
  ctx.fill(shape);
  ctx.stroke(shape);

  const slight = light || (thin && !(flags & WRONG));
  const [badge, reach] = [new Path2D(), slight ? radius : Math.max(radius, least)];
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
  ctx.lineWidth = slight ? 0.2 * radius : 0.44 * reach;
  ctx.stroke(badge);
  ctx.restore();
}

/**
 * @typedef {object} Atlas Every marker, in device pixels: a row for each class, and a column for each of VARIANTS.
 * @property {HTMLCanvasElement} canvas
 * @property {number} cell
 * @property {number} core The side of the middle of a cell, which holds all of a marker that has no role.
 */

/** @type {WeakMap<Look, Map<string, Atlas>>} */
const atlases = new WeakMap();

/** @param {number} flags */
const isRinged = (flags) => (flags & ROLE) === SUPPORT;

/** @param {Marks} marks */
export const hasManyRings = ({ flags }) => flags.filter(isRinged).length > boot.tables.manyRings;

/**
 * @param {number} radius
 * @param {Look} look
 * @returns {Atlas}
 */
export function markerAtlas(radius, look, thin = false, density = devicePixelRatio) {
  const made = atlases.get(look) ?? new Map();
  atlases.set(look, made);
  const key = `${radius}@${density}@${thin}`;
  if (!made.has(key)) {
    const least = Math.min(1.45 * radius, 3 * look.scale);
    const cell = 2 * Math.ceil(2.2 * Math.max(radius, least) * density + 1);
    const { classes } = boot.tables;
    const canvas = el("canvas", { width: cell * VARIANTS.length, height: cell * classes.length });
    const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    for (const kind of classes.keys()) {
      for (const [column, flags] of VARIANTS.entries())
        drawMarker(
          ctx,
          (column + 0.5) * cell,
          (kind + 0.5) * cell,
          flags,
          radius * density,
          look,
          least * density,
          kind,
          thin,
        );
    }
    made.set(key, { canvas, cell, core: 2 * Math.ceil(1.6 * radius * density + 0.5) });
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
export function drawMarks(ctx, { left, top, side }, marks, { canvas, cell }, extraFlags = 0, wanted = () => true) {
  const { at, flags, classes } = marks;
  // Copying whole device pixels is several times quicker, and sharper.
  ctx.save();
  ctx.resetTransform();
  ctx.imageSmoothingEnabled = false;
  const density = devicePixelRatio;
  for (const i of paintingOrder(flags, wanted)) {
    const x = Math.round((left + at[2 * i] * side) * density) - cell / 2;
    const y = Math.round((top + (1 - at[2 * i + 1]) * side) * density) - cell / 2;
    ctx.drawImage(canvas, variantOf(flags[i] | extraFlags) * cell, classes[i] * cell, cell, cell, x, y, cell, cell);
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
    if (wanted(bits)) ranks[bits & WRONG ? 1 : isRinged(bits) ? 2 : 0].push(i);
  });
  return ranks.flat();
}

/**
 * Marks that tell only their class, and nothing of the model.
 * @param {Marks} marks
 * @returns {Marks}
 */
export function plain(marks) {
  return { ...marks, flags: marks.flags.map((bits) => bits & ~ROLE) };
}

/**
 * A marker as it is drawn in the pictures.
 * @param {number} flags
 * @param {number} [kind] Its class.
 */
export function markerSwatch(flags, kind) {
  const canvas = el("canvas", { class: "swatch", width: 48, height: 48, "aria-hidden": "true" });
  drawMarker(
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true })),
    24,
    24,
    flags,
    10.5,
    look(),
    0,
    kind,
  );
  return canvas;
}

/**
 * Writes each point's number beside it, counting from 1.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number[][]} places
 * @param {Look} look
 * @param {number[]} [indices] The points', if they are not all there.
 */
export function drawNumbers(ctx, places, look, indices) {
  ctx.save();
  Object.assign(ctx, { font: `600 ${look.font}`, textAlign: "left", textBaseline: "bottom", lineJoin: "round" });
  Object.assign(ctx, { fillStyle: look.ink, strokeStyle: look.surface, lineWidth: 3 * look.scale });
  /** @type {{x: number, y: number, numbers: number[]}[]} Points that fall together share a label. */
  const labels = [];
  for (const [i, [x, y]] of places.entries()) {
    const near = labels.find((label) => Math.hypot(label.x - x, label.y - y) < 0.6 * look.em);
    (near ?? labels[labels.push({ x, y, numbers: [] }) - 1]).numbers.push((indices?.[i] ?? i) + 1);
  }
  for (const { x, y, numbers } of labels) {
    for (const write of [ctx.strokeText, ctx.fillText])
      write.call(ctx, numbers.join(", "), x + 0.65 * look.em, y - 0.45 * look.em);
  }
  ctx.restore();
}
