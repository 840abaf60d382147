/** @import { Store } from "../../state/store.js" */
/** @import { Bounds, Picture } from "../../state/types.js" */
/** @import { Square } from "./paint.js" */

import { boot } from "../../state/boot.js";
import { namesOf } from "../../state/names.js";
import { find, freshCanvas } from "../../widgets/dom.js";
import { Layers, nearestTo } from "../../widgets/layers.js";
import { look } from "../../widgets/look.js";
import { paced } from "../pacing.js";
import { drawAxes } from "./axes.js";
import { Crowd } from "./crowd.js";
import { drawNumbers, HELD_OUT, hasManyRings, markerAtlas, markerRadius, plain } from "./markers.js";
import { paintBorders, paintContours, paintRegions } from "./paint.js";
import { sketchOf } from "./sketch.js";

/** The picture of the input plane. */
export class FlatView {
  /** Takes the pointer's events, and holds anything placed over the picture. */
  element = find("#flat");
  /** @type {Square} */
  square = { left: 0, top: 0, side: 1 };
  /** @type {Bounds} */
  window = [-1, 1, -1, 1];
  /** @type {Layers<[Picture]>} Painted over the regions and under the curves, clipped to the square. */
  underlays;
  /** @type {Layers<[Picture]>} Painted on top, and cheap to paint again. */
  overlays;
  /** Whether the points are drawn without a picture from the server. */
  #bare = false;
  #store;
  #crowd = new Crowd();
  #heldOut = new Crowd(HELD_OUT);
  #base = find("#flat-base", HTMLCanvasElement);
  #top = find("#flat-overlay", HTMLCanvasElement);

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.underlays = new Layers(paced(store, () => this.#draw()));
    this.overlays = new Layers(paced(store, () => this.#drawOverlays()));
    store.on(["picture", "look"], this.underlays.redraw);
    store.on("scene", () => store.scene.data.points && this.underlays.redraw());
    store.followModel(this.underlays.redraw);
    new ResizeObserver(() => {
      this.#draw();
      this.#drawOverlays();
    }).observe(this.element);
  }

  /**
   * The place in the element of a point in the user's units.
   * @param {number} x
   * @param {number} y
   */
  toScreen(x, y) {
    const [xmin, xmax, ymin, ymax] = this.window;
    return this.#place((x - xmin) / (xmax - xmin), (y - ymin) / (ymax - ymin));
  }

  /**
   * The point under a pointer in the user's units, kept within the window and rounded to what a pixel can tell.
   * @param {{clientX: number, clientY: number}} event
   * @returns {[number, number]}
   */
  toData({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const { left, top, side } = this.square;
    const [xmin, xmax, ymin, ymax] = this.window;
    return [
      between(xmin, xmax, (clientX - box.left - left) / side),
      between(ymin, ymax, 1 - (clientY - box.top - top) / side),
    ];
  }

  /** @param {number} index Of a training point. */
  placeOf(index) {
    const at = this.#store.picture?.train.at ?? [];
    return this.#place(at[2 * index], at[2 * index + 1]);
  }

  /**
   * The training point under a pointer, or −1.
   * @param {MouseEvent} event
   */
  nearest(event) {
    if (this.#bare) return -1;
    return nearestTo(event, this.element, this.#store.picture?.train.flags.length ?? 0, (i) => this.placeOf(i));
  }

  /**
   * @param {number} across
   * @param {number} up
   */
  #place(across, up) {
    const { left, top, side } = this.square;
    return [left + across * side, top + (1 - up) * side];
  }

  #draw() {
    const { scene, shown, withModel } = this.#store;
    const sketch = sketchOf(this.#store);
    const picture = sketch ? sketch.picture : this.#store.picture;
    const drawn = sketch ?? picture;
    if (!drawn) return;
    this.#bare = !picture;
    const canvas = freshCanvas(this.#base);
    const { ctx } = canvas;
    this.window = drawn.window;
    this.square = drawAxes(canvas, drawn.rulers, namesOf((sketch || !shown ? scene : shown.scene).data), look());
    const { square } = this;
    // A small loop would hide its point, but a crowd would hide the boundary.
    const crowded = drawn.train.flags.length > boot.tables.crowd;

    ctx.save();
    const outline = new Path2D();
    outline.rect(square.left, square.top, square.side, square.side);
    ctx.clip(outline);
    if (picture) {
      if (withModel) paintRegions(ctx, square, picture, look());
      this.underlays.paint(ctx, picture);
      if (withModel) paintContours(ctx, square, picture, look());
      if (withModel && !crowded) paintBorders(ctx, square, picture, look());
    }
    ctx.restore();
    ctx.strokeStyle = picture ? look().line : look().muted;
    ctx.stroke(outline);

    const atlas = markerAtlas(
      markerRadius(drawn.train.flags.length, square.side, look()),
      look(),
      hasManyRings(drawn.train),
    );
    if (picture?.test && !sketch)
      this.#heldOut.draw(ctx, square, withModel ? picture.test : plain(picture.test), atlas);
    this.#crowd.draw(ctx, square, withModel ? drawn.train : plain(drawn.train), atlas);
    const { at, flags } = drawn.train;
    if (picture && withModel && crowded) paintBorders(ctx, square, picture, look());
    if (sketch ? flags.length <= boot.tables.limits.handful : picture?.words.numbered) {
      const places = Array.from(flags, (_, i) => this.#place(at[2 * i], at[2 * i + 1]));
      drawNumbers(ctx, places, look(), sketch ? undefined : picture?.origin?.kept);
    }
    this.overlays.redraw();
  }

  #drawOverlays() {
    const { ctx } = freshCanvas(this.#top);
    if (this.#store.picture && !this.#bare) this.overlays.paint(ctx, this.#store.picture);
  }
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} share
 */
function between(low, high, share) {
  const value = low + Math.min(0.999, Math.max(0.001, share)) * (high - low);
  const digits = Math.ceil(Math.log10(Math.abs(value))) - Math.floor(Math.log10((high - low) / 1000));
  return digits < 1 ? 0 : Number(value.toPrecision(Math.min(17, digits)));
}
