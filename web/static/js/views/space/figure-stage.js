/** @import { Store } from "../../state/store.js" */
/** @import { Scene } from "../../state/types.js" */
/** @import { Shot } from "./space-view.js" */
import { same } from "../../state/same.js";
import { el } from "../../widgets/dom.js";

const RETRY_MS = 2000;

/** Stands in for the Stage while there is no WebGL, with a figure that the service draws. */
export class FigureStage {
  element = el("img", { alt: "", class: "space-figure", draggable: "false", "data-stale": true });
  #store;
  #transport;
  /** @type {{scene: Scene, view: object} | null} */
  #wanted = null;
  /** @type {object | null} */
  #showing = null;
  /** @type {AbortController | null} */
  #fetching = null;

  /**
   * @param {Store} store
   * @param {import("../../transport/types.js").Transport} transport
   */
  constructor(store, transport) {
    this.#transport = transport;
    this.#store = store;
  }

  /** @param {Shot} shot */
  render({ camera, withModel }) {
    const { shown, figure } = this.#store;
    // The last figure may have the plane, which would give away a lesson's answer.
    this.element.hidden = !withModel;
    // A turn of the camera waits for the figure under way, so that a drag shows something. Another model does not.
    if (figure.scene !== this.#wanted?.scene) this.#fetching?.abort();
    this.#wanted = shown?.final ? { ...figure, view: { ...figure.view, camera } } : null;
    this.#catchUp();
  }

  async #catchUp() {
    const wanted = this.#wanted;
    const current = wanted !== null && same(wanted, this.#showing);
    this.element.toggleAttribute("data-stale", !current);
    if (!wanted || current || this.#fetching) return;
    this.#fetching = new AbortController();
    const { signal } = this.#fetching;
    try {
      const response = await this.#transport.call(
        "figure",
        { view: "lift", format: "svg", bare: "1" },
        JSON.stringify(wanted),
        signal,
      );
      const [old, figure] = [this.element.src, await response.blob()];
      this.element.src = URL.createObjectURL(figure);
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
