/** @import { Store } from "../core/store.js" */
/** @import { Picture, Scene } from "../core/types.js" */
import { same } from "../core/store.js";

/**
 * @typedef {object} Origin Which of a scene's models a picture is of.
 * @property {{only?: boolean, iteration?: number}} choice What tells the server so.
 * @property {number[]} [indices] Of the picture's points among the scene's, if it has only some.
 */

/** @type {WeakMap<Picture, Origin>} */
const origins = new WeakMap();

/**
 * The origin of the picture on the screen. It is unknown for another feature's preview.
 * @param {Store} store
 * @returns {Origin | undefined}
 */
export function originOf({ preview }) {
  return preview ? origins.get(preview) : { choice: {} };
}

/**
 * Whether the finished picture on the screen is of a scene's points and kind of kernel, as all through a slider's drag.
 * @param {Store} store
 * @param {Scene} scene
 */
export function resembles({ shown }, { data, kernel }) {
  return shown?.final === true && kernel.name === shown.scene.kernel.name && same(data, shown.scene.data);
}

/** Shows a panel's pictures in place of the scene's, until the signal aborts. */
export class Preview {
  #store;
  /** @type {{picture: Picture, scene: Scene, overtaken?: boolean} | null} */
  #held = null;

  /**
   * @param {Store} store
   * @param {AbortSignal} signal
   */
  constructor(store, signal) {
    this.#store = store;
    // Each new scene clears the preview. Putting it back until its successor comes saves a drag from flickering.
    store.on("picture", () => this.#apply(), signal);
    signal.addEventListener("abort", () => this.clear());
  }

  /**
   * @param {Picture} picture
   * @param {Scene} scene
   * @param {Origin} origin
   */
  show(picture, scene, origin) {
    origins.set(picture, origin);
    this.#held = { picture, scene };
    this.#apply();
  }

  clear() {
    if (!this.#held) return;
    this.#held = null;
    this.#store.setPreview(null);
  }

  #apply() {
    const held = this.#held;
    if (!held) return;
    // After drafts or other data have been on the screen, only its own scene brings it back.
    held.overtaken ||= !resembles(this.#store, held.scene);
    const suits = !held.overtaken || same(held.scene, this.#store.shown?.scene);
    this.#store.setPreview(suits ? held.picture : null);
  }
}
