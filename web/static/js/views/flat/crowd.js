/** @import { Marks } from "../../state/types.js" */
/** @import { Atlas } from "./markers.js" */
/** @import { Square } from "./paint.js" */
import { UNSEEN } from "../../transport/frame.js";
import { drawMarks, plain, ROLE } from "./markers.js";

/**
 * Draws a set of points again and again. A slider of the model changes only their roles, so their plain markers are
 * kept as one image, and only the points that have a role are drawn over it.
 */
export class Crowd {
  #layer = document.createElement("canvas");
  /** @type {{marks: Marks, atlas: Atlas, layout: string} | null} What the layer shows. */
  #kept = null;
  #extraFlags;

  /** @param {number} [extraFlags] Added to those of every point. */
  constructor(extraFlags = 0) {
    this.#extraFlags = extraFlags;
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Square} square
   * @param {Marks} marks
   * @param {Atlas} atlas
   */
  draw(ctx, square, marks, atlas) {
    const { width, height } = ctx.canvas;
    if (width === 0 || height === 0) return;
    const layout = [width, height, square.left, square.top, square.side].join();
    if (atlas !== this.#kept?.atlas || layout !== this.#kept.layout || !samePoints(marks, this.#kept.marks)) {
      this.#kept = { marks, atlas, layout };
      const layer = Object.assign(this.#layer, { width, height }).getContext("2d", { willReadFrequently: true });
      drawMarks(/** @type {CanvasRenderingContext2D} */ (layer), square, plain(marks), atlas, this.#extraFlags);
    }
    ctx.save();
    ctx.resetTransform();
    ctx.drawImage(this.#layer, 0, 0);
    ctx.restore();
    drawMarks(ctx, square, marks, atlas, this.#extraFlags, (flags) => (flags & ROLE) !== 0);
  }
}

/**
 * @param {Marks} a
 * @param {Marks} b
 */
function samePoints(a, b) {
  return (
    a.at.length === b.at.length &&
    a.at.every((value, i) => value === b.at[i]) &&
    a.flags.every((flags, i) => ((flags ^ b.flags[i]) & UNSEEN) === 0 && a.classes[i] === b.classes[i])
  );
}
