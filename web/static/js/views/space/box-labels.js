/** @import { Shot } from "./space-view.js" */
import { ticksOf, titleOf } from "../ruler.js";

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/**
 * Draws the floor's two axes, and the axis that the points rise along.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Shot} shot
 * @param {{floor: string[], lifted: string[]}} names
 */
export function drawBoxLabels(ctx, { picture, projection, look, rise, fold }, names) {
  const { eye } = projection.basis;
  const { lift, rulers } = picture;
  const { em } = look;
  ctx.font = look.font;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.strokeStyle = look.muted;
  ctx.lineWidth = 0.8 * look.scale;
  /** @type {number[][]} The middle and the half width of each label so far. */
  const written = [];

  /**
   * @param {number[]} from
   * @param {number[]} to
   * @param {string} name
   * @param {import("../../state/types.js").Ruler} ruler
   */
  const axis = (from, to, name, ruler) => {
    const [x0, y0] = projection.toScreen(from);
    const [x1, y1] = projection.toScreen(to);
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (length < 4 * em) return;
    const outward = Math.sign((y1 - y0) * (x0 - projection.width / 2) - (x1 - x0) * (y0 - projection.middle)) || 1;
    const [outX, outY] = [(outward * (y1 - y0)) / length, (outward * (x0 - x1)) / length];
    /** @type {(text: string, at: number, gap: number) => void} */
    const label = (text, at, gap) => {
      const half = ctx.measureText(text).width / 2;
      const x = Math.min(projection.width - half, Math.max(half, x0 + (x1 - x0) * at + outX * (gap + half)));
      const y = y0 + (y1 - y0) * at + outY * (gap + em / 2);
      if (written.some(([u, v, other]) => Math.abs(x - u) < half + other + 0.2 * em && Math.abs(y - v) < 0.8 * em))
        return;
      written.push([x, y, half]);
      ctx.fillText(text, x, y);
    };
    ctx.stroke(new Path2D(`M${x0} ${y0}L${x1} ${y1}`));
    const upright = from[2] !== to[2];
    const marks = ticksOf(ruler, upright ? Math.max(4, Math.min(7, length / (2.5 * em))) : 3.5);
    ctx.fillStyle = look.ink;
    const title = titleOf(ctx, name, ruler, 1.2 * length);
    if (upright) ctx.fillText(title, Math.max(x1, ctx.measureText(title).width / 2 + 0.3 * em), y1 - em);
    else if (title.length <= 2) label(title, 0.5, (ruler.ticks ? 1.7 : 0.3) * em);
    else {
      // A long name runs along its axis, clear of the ticks.
      const widest = Math.max(0, ...marks.map((mark) => ctx.measureText(mark.label).width));
      const gap = 1.1 * em + Math.abs(outX) * widest + Math.abs(outY) * em;
      ctx.save();
      ctx.translate((x0 + x1) / 2 + outX * gap, (y0 + y1) / 2 + outY * gap);
      ctx.rotate(Math.atan((y1 - y0) / (x1 - x0)));
      ctx.fillText(title, 0, 0);
      ctx.restore();
    }
    // The ticks come last, so that they give way to the name.
    ctx.fillStyle = look.muted;
    for (const { at, label: text } of marks) if (at > 0.05 && at < 0.97) label(text, at, 0.4 * em);
  };

  // Points that move sideways leave the floor's axes for those of the lifted space.
  const away = lift.upright ? 0 : rise * fold;
  const [across, deep] = away < 0.5 ? names.floor : names.lifted;
  const [first, second] = away < 0.5 ? rulers : rulers.slice(3);
  const [nearX, nearY] = [Number(eye[0] > 0), Number(eye[1] > 0)];
  ctx.globalAlpha = Math.abs(2 * away - 1);
  // A sheet that stays flat takes its axes along.
  const z = lift.unlifted ? rise / 2 : 0;
  axis([0, nearY, z], [1, nearY, z], across, first);
  // A curtain starts as a wall, with no depth and all its height.
  if (!lift.standing || away >= 0.5) axis([nearX, 0, z], [nearX, 1, z], deep, second);

  ctx.globalAlpha = lift.standing ? 1 : Math.max(0, (rise - 0.7) / 0.3);
  const leftOf = (/** @type {number[]} */ [x, y]) => projection.toScreen([x, y, 0])[0];
  const [x, y] = CORNERS.reduce((best, corner) => (leftOf(corner) < leftOf(best) ? corner : best));
  if (!lift.unlifted) axis([x, y, 0], [x, y, 1], names.lifted[2], rulers[2]);
  ctx.globalAlpha = 1;
}
