/** @import { Picture, Scene } from "../state/types.js" */
import { same } from "../state/same.js";

/** Enough for every position of two sliders. */
const MOST_PICTURES = 250;
/** Over all the pictures, which holds them to about 30 MB. */
const MOST_POINTS = 250_000;

/** @typedef {{scene: Scene, view: object}} Request */

/** @param {Request} request */
const keyOf = ({ scene, view }) => JSON.stringify([{ ...scene, data: null }, view]);

/**
 * The latest finished pictures of one set of points. A picture depends only on its request, so a slider that comes
 * back over its own path need not wait for the service.
 */
export class RecentPictures {
  /** @type {Scene["data"] | null} */
  #data = null;
  /** @type {Map<string, Picture>} The oldest first. */
  #pictures = new Map();

  /** @param {Request} request */
  find(request) {
    return same(request.scene.data, this.#data) ? this.#pictures.get(keyOf(request)) : undefined;
  }

  /**
   * @param {Request} request
   * @param {Picture} picture
   */
  keep(request, picture) {
    // One that ran out of time may get further on another try.
    if (!picture.report.converged) return;
    if (!same(request.scene.data, this.#data)) this.#pictures.clear();
    this.#data = request.scene.data;
    this.#pictures.set(keyOf(request), picture);
    const points = picture.train.flags.length + (picture.test?.flags.length ?? 0);
    for (const key of this.#pictures.keys()) {
      if (this.#pictures.size <= Math.min(MOST_PICTURES, MOST_POINTS / points)) break;
      this.#pictures.delete(key);
    }
  }
}
