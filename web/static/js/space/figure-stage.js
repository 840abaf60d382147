/** @import { Store } from "../core/store.js" */
/** @import { Shot } from "./space-view.js" */
import { el } from "../core/dom.js";
import { post } from "../core/http.js";

/** Stands in for the Stage where there is no WebGL, with a figure that the server draws. */
export class FigureStage {
  #image = el("img", { alt: "", class: "space-figure", draggable: "false" });
  #store;
  #wanted = "";
  #fetched = "";
  #fetching = false;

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
    const { shown, view } = this.#store;
    // The figure always has the plane, which would give away a lesson's answer.
    this.#image.hidden = !withModel;
    if (!shown?.final) return;
    this.#wanted = JSON.stringify({ scene: shown.scene, view: { ...view, camera } });
    if (!this.#fetching) this.#catchUp();
  }

  async #catchUp() {
    this.#fetching = true;
    try {
      while (this.#fetched !== this.#wanted) {
        const body = this.#wanted;
        this.#image.dataset.stale = "";
        const figure = await (await post("api/figure", { view: "lift", format: "png", bare: "1" }, body)).blob();
        URL.revokeObjectURL(this.#image.src);
        this.#image.src = URL.createObjectURL(figure);
        this.#fetched = body;
      }
      delete this.#image.dataset.stale;
    } catch {
      // The figure stays marked as stale until the next picture, and the socket reports the cause.
    } finally {
      this.#fetching = false;
    }
  }
}
