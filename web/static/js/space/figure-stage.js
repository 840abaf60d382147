/** @import { Store } from "../core/store.js" */
/** @import { Scene } from "../core/types.js" */
/** @import { Shot } from "./space-view.js" */
import { el } from "../core/dom.js";
import { post } from "../core/http.js";
import { same } from "../core/store.js";

const RETRY_MS = 2000;

/** Stands in for the Stage where there is no WebGL, with a figure that the server draws. */
export class FigureStage {
  #image = el("img", { alt: "", class: "space-figure", draggable: "false", "data-stale": true });
  #store;
  /** @type {{scene: Scene, view: object} | null} */
  #wanted = null;
  /** @type {object | null} */
  #showing = null;
  /** @type {AbortController | null} */
  #fetching = null;

  /**
   * @param {HTMLElement} parent
   * @param {Store} store
   */
  constructor(parent, store) {
    this.#store = store;
    parent.prepend(this.#image);
  }

  /** @param {Shot} shot */
  render({ camera, withModel }) {
    const { shown, view, preview } = this.#store;
    // The figure always has the plane, which would give away a lesson's answer.
    this.#image.hidden = !withModel;
    // A turn of the camera waits for the figure under way, so that a drag shows something. Another model does not.
    if (shown?.scene !== this.#wanted?.scene) this.#fetching?.abort();
    this.#wanted = shown?.final && !preview ? { scene: shown.scene, view: { ...view, camera } } : null;
    this.#catchUp();
  }

  async #catchUp() {
    const wanted = this.#wanted;
    const current = wanted !== null && same(wanted, this.#showing);
    this.#image.toggleAttribute("data-stale", !current);
    if (!wanted || current || this.#fetching) return;
    this.#fetching = new AbortController();
    const { signal } = this.#fetching;
    try {
      const response = await post(
        "api/figure",
        { view: "lift", format: "svg", bare: "1" },
        JSON.stringify(wanted),
        signal,
      );
      const [old, figure] = [this.#image.src, await response.blob()];
      this.#image.src = URL.createObjectURL(figure);
      URL.revokeObjectURL(old);
      this.#showing = wanted;
    } catch {
      // The figure stays marked as stale, and the socket reports the cause.
      if (!signal.aborted) await new Promise((retry) => setTimeout(retry, RETRY_MS));
    }
    this.#fetching = null;
    this.#catchUp();
  }
}
