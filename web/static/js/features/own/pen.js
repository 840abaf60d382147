/** @import { App } from "../app.js" */
/** @import { Hand, Place, Stroke, Tool } from "./tools.js" */
/** @import { Workbench } from "./workbench.js" */
import { boot, t } from "../../state/boot.js";
import { notify } from "../../widgets/notices.js";
import { Source } from "./source.js";
import { nearest, TOOLS } from "./tools.js";

/** The chosen tool and class, and the gesture under way, whatever device makes it. */
export class Pen extends EventTarget {
  label = 1;
  #app;
  #bench;
  #source;
  /** @type {Stroke | null} */
  #stroke = null;

  /**
   * @param {App} app
   * @param {Workbench} bench
   */
  constructor(app, bench) {
    super();
    this.#app = app;
    this.#bench = bench;
    this.#source = new Source(app, bench);
    app.store.on("settled", () => this.tool && this.#source.prepare());
    for (const place of /** @type {const} */ (["card", "step"])) app.store.follow(place, () => this.take(null));
    // After an undo or a change of data, the points that a stroke held are gone.
    bench.addEventListener("change", () => {
      this.#stroke = null;
    });
  }

  get tool() {
    return this.#app.store.hand.tool;
  }

  get down() {
    return this.#stroke !== null;
  }

  /** @param {Tool | null} tool Null ends drawing. */
  take(tool, label = this.label) {
    this.lift();
    this.#app.store.setHand({ tool });
    this.label = label;
    if (tool) this.#source.prepare();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Where the point within reach of a place is, if there is one.
   * @param {Place} at
   * @param {number} reach
   */
  pointNear(at, reach) {
    const hand = this.#hand(reach);
    const { points } = this.#source.data;
    const point = points[nearest(hand, points, at)];
    return point ? hand.placeOf(point) : null;
  }

  /**
   * @param {Place} at
   * @param {number} reach
   */
  press(at, reach) {
    this.lift();
    const hand = this.#hand(reach);
    if (!this.tool || !hand.inside(at)) return;
    this.#stroke = TOOLS[this.tool](hand);
    this.drag(at);
  }

  /** @param {Place} at */
  drag(at) {
    if (!this.#stroke) return;
    const { names, points: before } = this.#source.data;
    const points = this.#stroke(before, at);
    if (points.length > boot.tables.limits.points)
      notify("limit", { text: t("draw.limit", { limit: boot.tables.limits.points }) });
    else if (points !== before) this.#bench.edit({ points, ...(names && { names }) }, this.#app.flat.window.join(","));
  }

  lift() {
    this.#stroke = null;
    this.#bench.finish();
  }

  /**
   * The user's units at a place.
   * @param {Place} place
   */
  valueAt([x, y]) {
    const { flat } = this.#app;
    const box = flat.element.getBoundingClientRect();
    return flat.toData({ clientX: box.left + x, clientY: box.top + y });
  }

  /**
   * @param {number} reach
   * @returns {Hand}
   */
  #hand(reach) {
    const { flat } = this.#app;
    const { left, top, side } = flat.square;
    return {
      label: this.label,
      reach,
      placeOf: (point) => flat.toScreen(point[0], point[1]),
      valueAt: (place) => this.valueAt(place),
      inside: ([x, y]) => left <= x && x <= left + side && top <= y && y <= top + side,
    };
  }
}
