/** @import { Look } from "../../widgets/look.js" */
/** @import { Ruler } from "../../state/types.js" */
/** @import { Square } from "./paint.js" */
import { ticksOf, titleOf } from "../ruler.js";

/**
 * Lays out the largest square that leaves room for its axes, and draws them.
 * @param {{ctx: CanvasRenderingContext2D, width: number, height: number}} canvas
 * @param {Ruler[]} rulers
 * @param {{x: string, y: string}} names
 * @param {Look} look
 * @returns {Square}
 */
export function drawAxes({ ctx, width, height }, [across, up], names, look) {
  ctx.font = look.font;
  const { em } = look;
  /** @param {{label: string}[]} marks */
  const widest = (marks) => Math.max(0, ...marks.map(({ label }) => ctx.measureText(label).width));
  const rough = Math.min(width, height);
  const most = Math.min(7, Math.max(3, rough / (5 * em)));
  const yTicks = ticksOf(up, most);
  const xTicks = ticksOf(across, Math.min(most, rough / (widest(ticksOf(across, most)) + 3 * em)));

  const labelWidth = Math.max(widest(yTicks), 2.2 * em);
  const gutter = { left: labelWidth + 2.1 * em, bottom: 2.9 * em, top: 2, right: 6 };
  const side = Math.max(
    1,
    Math.floor(Math.min(width - gutter.left - gutter.right, height - gutter.top - gutter.bottom)),
  );
  const left = Math.round((width - side + gutter.left - gutter.right) / 2);
  const top = Math.round((height - side + gutter.top - gutter.bottom) / 2);

  ctx.fillStyle = look.muted;
  ctx.textBaseline = "middle";
  ctx.textAlign = "right";
  for (const { at, label } of yTicks) {
    const y = top + (1 - at) * side;
    ctx.fillRect(left - 4, y - 0.5, 4, 1);
    ctx.fillText(label, left - 7, Math.max(y, em / 2));
  }
  ctx.textAlign = "center";
  for (const { at, label } of xTicks) {
    const x = left + at * side;
    ctx.fillRect(x - 0.5, top + side, 1, 4);
    ctx.fillText(label, Math.min(x, width - ctx.measureText(label).width / 2), top + side + 1.1 * em);
  }

  ctx.fillStyle = look.ink;
  ctx.fillText(titleOf(ctx, names.x, across, side), left + side / 2, top + side + 2.25 * em);
  ctx.save();
  ctx.translate(left - labelWidth - 1.45 * em, top + side / 2);
  if (names.y.length > 1 || up.key) ctx.rotate(-Math.PI / 2);
  ctx.fillText(titleOf(ctx, names.y, up, side), 0, 0);
  ctx.restore();
  return { left, top, side };
}
