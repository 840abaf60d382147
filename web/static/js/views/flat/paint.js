/** @import { Look } from "../../widgets/look.js" */
/** @import { Level, Picture } from "../../state/types.js" */

import { colourOf } from "../../widgets/look.js";

const TWO_CLASSES = ["negative-near", "positive-near", "positive-far", "negative-far"];

/** @typedef {{left: number, top: number, side: number}} Square Where the window is drawn, in pixels. */

/**
 * @param {Square} square
 * @param {Float32Array[]} lines
 */
export function pathOf({ left, top, side }, lines) {
  const path = new Path2D();
  for (const line of lines) {
    for (let i = 0; i < line.length; i += 2) {
      path[i ? "lineTo" : "moveTo"](left + line[i] * side, top + (1 - line[i + 1]) * side);
    }
  }
  return path;
}

/**
 * Shades each class's region, more strongly beyond its margin, and hatches any ties.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Square} square
 * @param {{boundary: Level} & Partial<Picture>} picture
 * @param {Look} look
 */
export function paintRegions(ctx, square, picture, look) {
  const [window, above, upper, lower] = (picture.tints ?? TWO_CLASSES).map(look.named);
  const { left, top, side } = square;
  const { classes, ties } = picture;
  ctx.fillStyle = classes ? look.named("plain-far") : window;
  ctx.fillRect(left, top, side, side);
  /** @type {(rings: Float32Array[] | undefined, colour: string) => void} */
  const fill = (rings, colour) => {
    ctx.fillStyle = colour;
    if (rings?.length) ctx.fill(pathOf(square, rings), "evenodd");
  };
  if (classes) {
    for (let kind = classes.length - 1; kind >= 0; kind--) fill(classes[kind].region, colourOf(kind, "-far", look));
  } else {
    fill(picture.boundary.region, above);
    fill(picture.upper?.region, upper);
    fill(picture.lower?.region, lower);
  }
  fill(picture.undefined, look.surface);
  fill(picture.tooFine, look.line);
  if (!ties) return;
  ctx.save();
  ctx.clip(pathOf(square, ties), "evenodd");
  const stripes = Array.from({ length: 140 }, (_, k) => Float32Array.of(k / 70 - 1, 0, k / 70, 1));
  ctx.globalAlpha = 0.5;
  strokeLines(ctx, square, stripes, { colour: look.muted, width: side / 500 });
  ctx.restore();
}

/**
 * The lines at which the answer changes: the boundary, or for a whole committee its classes' edges.
 * @param {Pick<Picture, "boundary" | "classes" | "pair">} picture
 */
export function bordersOf({ boundary, classes, pair }) {
  return classes && !pair ? classes.slice(0, -1).flatMap(({ lines }) => lines) : boundary.lines;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Square} square
 * @param {Float32Array[]} lines
 * @param {{colour: string, width: number, dash?: number[]}} pen The dashes are in line widths.
 */
export function strokeLines(ctx, square, lines, { colour, width, dash = [] }) {
  ctx.save();
  ctx.lineJoin = "round";
  ctx.lineCap = "butt";
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.setLineDash(dash.map((length) => length * width));
  ctx.stroke(pathOf(square, lines));
  ctx.restore();
}

/** @param {number} count How strongly to draw so many sticks, which must not blot out the points. */
export const stickStrength = (count) => Math.min(1, Math.max(0.12, Math.sqrt(40 / count)));

/**
 * Draws the margins dashed, and any other lines of the model but its boundary.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Square} square
 * @param {Picture} picture
 * @param {Look} look
 */
export function paintContours(ctx, square, picture, look) {
  const { upper, lower, contours = [], sticks = [], classes, pair } = picture;
  const weight = picture.weight * look.scale;
  // Behind one member's boundary, the vote's own edges are the lesser lines.
  const lesser = pair ? bordersOf({ boundary: picture.boundary, classes }) : contours;
  strokeLines(ctx, square, lesser, { colour: pair ? look.surface : look.muted, width: (pair ? 1.4 : 0.6) * weight });
  strokeLines(ctx, square, [...upper.lines, ...lower.lines], { colour: look.muted, width: 1.1 * weight, dash: [4, 4] });
  ctx.globalAlpha = stickStrength(sticks.length);
  strokeLines(ctx, square, sticks, { colour: look.problem, width: 1.6 * look.scale });
  ctx.globalAlpha = 1;
}

/** @type {typeof paintContours} Draws the boundary, solid. */
export const paintBorders = (ctx, square, picture, look) =>
  strokeLines(ctx, square, bordersOf(picture), { colour: look.ink, width: 2.2 * picture.weight * look.scale });
