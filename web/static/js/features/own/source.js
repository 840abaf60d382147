/** @import { App } from "../app.js" */
/** @import { Data, Picture, Scene, Row } from "../../state/types.js" */
/** @import { Workbench } from "./workbench.js" */

import { machineOf } from "../../state/machines.js";
import { namesOf } from "../../state/names.js";
import { labelOf } from "../../state/points.js";
import { same } from "../../state/same.js";

/**
 * Gives the points on the screen as data that can be edited, without making the hand wait. Until the server has sent
 * a dataset's exact points, they are read off its picture, and then corrected.
 */
export class Source {
  #app;
  #bench;
  /** @type {{of: Data, points: Row[]} | null} */
  #exact = null;
  /** @type {{scene: Scene, points: Row[]} | null} */
  #rough = null;

  /**
   * @param {App} app
   * @param {Workbench} bench
   */
  constructor(app, bench) {
    this.#app = app;
    this.#bench = bench;
    app.store.on("status", () => this.#rough && app.store.status !== "working" && this.prepare());
  }

  /** Asks for the exact points that an edit needs, or is about to. */
  async prepare() {
    const { store, trainer } = this.#app;
    const scene = this.#rough?.scene ?? store.shown?.scene;
    if (!scene || scene.data.points || same(scene.data, this.#exact?.of)) return;
    // Out of reach, it is asked again when the status changes.
    const answer = await trainer.ask("points", {}, scene).catch(() => null);
    if (!answer) return;
    this.#exact = { of: scene.data, points: answer.points };
    if (!this.#rough || !same(this.#rough.scene.data, scene.data)) return;
    const places = new Map(this.#rough.points.map(([x, y], i) => [`${x},${y}`, answer.points[i]]));
    this.#rough = null;
    // A machine that ignores labels draws none, and offers no way to change one.
    const labelsShown = machineOf(scene).task === "classify";
    this.#bench.correct((point) => {
      const exact = places.get(`${point[0]},${point[1]}`);
      if (!exact) return point;
      return [...exact.slice(0, 2), ...(labelsShown ? point : exact).slice(2)];
    });
  }

  /** @returns {Data & {points: Row[]}} */
  get data() {
    const { scene, shown } = this.#app.store;
    const { data } = scene.data.points || !shown ? scene : shown.scene;
    if (data.points || !shown) return { points: [], ...(data.points && data) };
    if (this.#exact && same(data, this.#exact.of)) return asOwn(data, this.#exact.points);
    this.#rough = { scene: shown.scene, points: pointsIn(shown.picture, namesOf(data).classes.length) };
    this.prepare();
    return asOwn(data, this.#rough.points);
  }
}

/**
 * Points of a named dataset as the user's own, with its names in the page's language.
 * @param {Data} data
 * @param {Row[]} points
 */
export function asOwn(data, points) {
  const { classes, x, y, negative, positive } = namesOf(data);
  const names = classes.length > 2 ? { x, y } : { x, y, negative, positive };
  return { points, ...(classes.length > 2 && { classes }), ...(data.n === undefined && { names }) };
}

/**
 * @param {Picture} picture
 * @param {number} classCount
 * @returns {Row[]}
 */
function pointsIn({ train: { at, classes = new Float32Array() }, window: [xmin, xmax, ymin, ymax] }, classCount) {
  return Array.from(classes, (place, i) => [
    xmin + at[2 * i] * (xmax - xmin),
    ymin + at[2 * i + 1] * (ymax - ymin),
    ...(classCount > 0 ? [labelOf(place < classCount ? place : 0, classCount)] : []),
  ]);
}
