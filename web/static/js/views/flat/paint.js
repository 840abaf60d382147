/** @import { Look } from "../../widgets/look.js" */
/** @import { Level, Picture } from "../../state/types.js" */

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
 * Shades each class's region, more strongly beyond its margin.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Square} square
 * @param {{boundary: Level} & Partial<Picture>} picture
 * @param {Look} look
 */
export function paintRegions(ctx, square, picture, look) {
  ctx.fillStyle = look.negativeNear;
  ctx.fillRect(square.left, square.top, square.side, square.side);
  /** @type {[Float32Array[] | undefined, string][]} */
  const regions = [
    [picture.lower?.region, look.negativeFar],
    [picture.boundary.region, look.positiveNear],
    [picture.upper?.region, look.positiveFar],
    [picture.undefined, look.surface],
    [picture.tooFine, look.line],
  ];
  for (const [rings, colour] of regions) {
    ctx.fillStyle = colour;
    ctx.fill(pathOf(square, rings ?? []), "evenodd");
  }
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

/**
 * Draws the margins dashed and the boundary solid.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Square} square
 * @param {Picture} picture
 * @param {Look} look
 */
export function paintContours(ctx, square, { boundary, upper, lower, weight }, look) {
  strokeLines(ctx, square, [...upper.lines, ...lower.lines], {
    colour: look.muted,
    width: 1.1 * weight * look.scale,
    dash: [4, 4],
  });
  strokeLines(ctx, square, boundary.lines, { colour: look.ink, width: 2.2 * weight * look.scale });
}
