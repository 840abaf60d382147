/** @import { Shot } from "./space-view.js" */
import { t } from "../../state/boot.js";
import { drawMarker, drawNumbers } from "../flat/markers.js";

/**
 * Labels what stands in the lift: a handful of points, the origin, and each plane of several.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Shot} shot
 * @param {(index: number) => number[]} placeOf
 */
export function drawLandmarks(ctx, { picture, projection, look, rise, withModel }, placeOf) {
  const { words, train, lift, origin } = picture;
  if (words.numbered)
    drawNumbers(
      ctx,
      Array.from(train.flags, (_, i) => placeOf(i)),
      look,
      origin?.kept,
    );
  ctx.save();
  ctx.globalAlpha = withModel ? Math.max(0, (rise - 0.85) / 0.15) : 0;
  Object.assign(ctx, { font: `600 ${look.font}`, textAlign: "left", textBaseline: "middle", lineJoin: "round" });
  const { em } = look;
  if (lift.origin) {
    const [x, y] = projection.toScreen(lift.origin);
    Object.assign(ctx, { fillStyle: look.accent, strokeStyle: look.surface, lineWidth: 0.3 * em });
    const dot = new Path2D();
    dot.arc(x, y, 0.42 * em, 0, 2 * Math.PI);
    ctx.stroke(dot);
    ctx.fill(dot);
    for (const write of [ctx.strokeText, ctx.fillText]) write.call(ctx, t("space.origin"), x + 0.8 * em, y);
  }
  /** @type {number[][]} */
  const taken = [];
  const centre = projection.toScreen([0.5, 0.5, 0.5]);
  const outness = (/** @type {number[]} */ [x, y]) => Math.hypot(x - centre[0], y - centre[1]) + 0.5 * x;
  for (const { pair, plane } of lift.others ?? []) {
    const corners = Array.from({ length: plane[0].length / 3 }, (_, k) =>
      projection.toScreen(plane[0].subarray(3 * k)),
    );
    // The tag goes on the outermost corner that has none near it, and rather not by the height's axis on the left.
    const free = corners.filter(([x, y]) =>
      taken.every(([u, v]) => Math.abs(x - u) > 3.2 * em || Math.abs(y - v) > 1.6 * em),
    );
    const [corner] = (free.length ? free : corners).sort((a, b) => outness(b) - outness(a));
    if (!pair || !corner) continue;
    taken.push(corner);
    const [x, y] = [Math.min(corner[0], projection.width - 1.7 * em), corner[1]];
    const tag = new Path2D();
    tag.rect(x - 1.5 * em, y - 0.72 * em, 3 * em, 1.44 * em);
    Object.assign(ctx, { fillStyle: look.surface, strokeStyle: look.plane, lineWidth: look.scale });
    ctx.fill(tag);
    ctx.stroke(tag);
    ctx.stroke(new Path2D(`M${x} ${y - 0.45 * em}v${0.9 * em}`));
    for (const [side, kind] of pair.entries()) {
      const middle = x + (1.5 * side - 0.75) * em;
      if (kind >= 0) drawMarker(ctx, middle, y, 0, 0.32 * em, look, 0, kind);
      // A dot for the rest would look like the first class's.
      else Object.assign(ctx, { fillStyle: look.ink, textAlign: "center" }).fillText("…", middle, y - 0.25 * em);
    }
  }
  ctx.restore();
}
