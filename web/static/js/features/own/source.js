/** @import { App } from "../app.js" */
/** @import { Data, Picture, Scene, Vec3 } from "../../state/types.js" */
/** @import { Workbench } from "./workbench.js" */

import { namesOf } from "../../state/names.js";
import { same } from "../../state/same.js";
import { POSITIVE } from "../../transport/frame.js";

/**
 * Gives the points on the screen as data that can be edited, without making the hand wait. Until the server has sent
 * a dataset's exact points, they are read off its picture, and then corrected.
 */
export class Source {
  #app;
  #bench;
  /** @type {{of: Data, points: Vec3[]} | null} */
  #exact = null;
  /** @type {{scene: Scene, points: Vec3[]} | null} */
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
    this.#bench.correct((point) => {
      const exact = places.get(`${point[0]},${point[1]}`);
      return exact ? [exact[0], exact[1], point[2]] : point;
    });
  }

  /** @returns {Data & {points: Vec3[]}} */
  get data() {
    const { scene, shown } = this.#app.store;
    const { data } = scene.data.points || !shown ? scene : shown.scene;
    if (data.points || !shown) return { names: data.names, points: data.points ?? [] };
    const names = data.name === "penguins" ? namesOf(data) : undefined;
    if (this.#exact && same(data, this.#exact.of)) return { names, points: this.#exact.points };
    this.#rough = { scene: shown.scene, points: pointsIn(shown.picture) };
    this.prepare();
    return { names, points: this.#rough.points };
  }
}

/**
 * @param {Picture} picture
 * @returns {Vec3[]}
 */
function pointsIn({ train: { at, flags }, window: [xmin, xmax, ymin, ymax] }) {
  return Array.from(flags, (bits, i) => [
    xmin + at[2 * i] * (xmax - xmin),
    ymin + at[2 * i + 1] * (ymax - ymin),
    bits & POSITIVE ? 1 : -1,
  ]);
}
