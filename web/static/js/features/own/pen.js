/** @import { App } from "../app.js" */
/** @import { Data } from "../../state/types.js" */
/** @import { Hand, Place, Stroke, Tool } from "./tools.js" */
/** @import { Workbench } from "./workbench.js" */
import { boot, t } from "../../state/boot.js";
import { machineOf } from "../../state/machines.js";
import { namesOf } from "../../state/names.js";
import { classOf, labelOf } from "../../state/points.js";
import { isStandIn } from "../../state/suited.js";
import { notify } from "../../widgets/notices.js";
import { withClass, withoutClass } from "./classes.js";
import { Source } from "./source.js";
import { nearest, TOOLS } from "./tools.js";

/** The chosen tool and class, and the gesture under way, whatever device makes it. */
export class Pen extends EventTarget {
  #place = 1;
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
    app.store.on("scene", () => this.tool === "relabel" && this.classes.length === 0 && this.take("add"));
    // A stray click on the dataset that stands in for the user's points would take their place.
    app.store.followScene(["data"], () => isStandIn(app.store.scene.data) && this.take(null));
    // After an undo or a change of data, the points that a stroke held are gone.
    bench.addEventListener("change", () => {
      this.#stroke = null;
    });
  }

  get tool() {
    return this.#app.store.hand.tool;
  }

  /** The classes to choose from. There are none if the machine uses no labels. */
  get classes() {
    const { scene } = this.#app.store;
    return machineOf(scene).task === "classify" ? namesOf(scene.data).classes : [];
  }

  /** The place of the class to draw. */
  get place() {
    return Math.min(this.#place, Math.max(1, namesOf(this.#app.store.scene.data).classes.length - 1));
  }

  get down() {
    return this.#stroke !== null;
  }

  /** @param {Tool | null} tool Null ends drawing. */
  take(tool, place = this.#place) {
    this.lift();
    this.#app.store.setHand({ tool });
    this.#place = place;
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
    const { data } = this.#source;
    const points = this.#stroke(data.points, at);
    if (points.length > boot.tables.limits.points)
      notify("limit", { text: t("draw.limit", { limit: boot.tables.limits.points }) });
    else if (points !== data.points) this.#bench.edit({ ...data, points }, this.#app.flat.window.join(","));
  }

  /** Adds a class, as one step, and draws with it. */
  addClass() {
    this.#reclass(withClass);
    this.choose(this.classes.length - 1);
  }

  /** @param {number} place That of a class with no points. */
  dropClass(place) {
    this.#reclass((data) => withoutClass(data, place));
  }

  /** @param {number} place Choosing a class means drawing with it or, among many, relabelling to it. */
  choose(place) {
    const relabels = this.tool === "relabel" && this.classes.length > 2;
    this.take(this.tool === "spray" || relabels ? this.tool : "add", place);
  }

  /** @param {(data: Data) => Data} changed */
  #reclass(changed) {
    this.lift();
    this.#bench.edit(changed(this.#source.data), this.#app.flat.window.join(","));
    this.lift();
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
    const { data } = this.#app.store.scene;
    const count = namesOf(data).classes.length;
    // New points are like the others, even where the machine ignores labels.
    const bare = count === 0 || (this.classes.length === 0 && data.points?.length === 0 && !data.test && !data.classes);
    const chosen = this.place;
    return {
      pointAt: (place) => [...this.valueAt(place), ...(bare ? [] : [labelOf(chosen, count)])],
      otherLabel: (point) => labelOf(classOf(point) === chosen ? (chosen + 1) % count : chosen, count),
      reach,
      placeOf: (point) => flat.toScreen(point[0], point[1]),
      valueAt: (place) => this.valueAt(place),
      inside: ([x, y]) => left <= x && x <= left + side && top <= y && y <= top + side,
    };
  }
}
