/** @import { Store } from "./store.js" */
/** @import { Refusal, Scene, Shown } from "./types.js" */
import { t } from "./boot.js";
import { Client } from "./client.js";
import { same } from "./store.js";

/**
 * @template Answer
 * @typedef {object} Watch
 * @property {() => object | null} [args] The question's arguments just now, or null if there is nothing to ask.
 * @property {(shown: Shown) => unknown} [dependsOn] All that the answer depends on, if that is less than the scene, the
 *   view and the arguments. The question is then asked again only when this changes.
 * @property {(answer: Answer, about: {scene: Scene, args: any, last: boolean}) => void} onAnswer Also gets progress.
 * @property {(refusal: Refusal) => void} [onRefusal]
 * @property {AbortSignal} [signal] Ends the watch and its work on the server.
 */

/** Keeps the store's picture up with its scene, and asks the server about it. */
export class Trainer {
  #store;
  #client;
  #paused = false;
  #connected = true;
  /** @type {{scene: Scene, view: object} | null} */
  #requested = null;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#client = new Client((connected) => {
      this.#connected = connected;
      if (connected && store.status === "offline") this.#requested = null;
      if (connected) this.#train();
      else if (!this.#paused) store.setStatus("offline");
    });
    store.on(["scene", "options"], () => this.#train());
    addEventListener("pointerup", () => this.#client.hurry());
    // Whatever else adjusts the state at start-up goes first.
    queueMicrotask(() => this.#train());
  }

  /** Opens the socket ahead of the first request. */
  connect() {
    this.#client.connect();
  }

  /** While paused, pictures come from elsewhere, such as a presenter. */
  set paused(/** @type {boolean} */ paused) {
    this.#paused = paused;
    this.#requested = null;
    if (paused) this.#client.cancel("");
    else this.#train();
  }

  #train() {
    const store = this.#store;
    const request = { scene: store.scene, view: store.view };
    if (this.#paused || (request.scene === this.#requested?.scene && same(request.view, this.#requested.view))) return;
    this.#requested = request;
    store.setStatus(this.#connected ? "working" : "offline");
    this.#client.submit({
      request,
      onValue: (picture, final) => {
        store.setStatus(final && request === this.#requested ? "ready" : "working");
        store.show({ scene: request.scene, picture, final });
      },
      onRefusal: (refusal) => store.setStatus("refused", refusal),
    });
  }

  /**
   * Asks a question about each model that settles on the screen.
   * @template Answer
   * @param {string} ask A name in the table of web/questions.
   * @param {Watch<Answer>} watch
   * @returns {() => void} Asks again, if the arguments have changed.
   */
  watch(ask, { args = () => ({}), dependsOn, onAnswer, onRefusal = () => {}, signal }) {
    /** @type {unknown} */
    let latest = null;
    const refresh = () => {
      const { shown, view } = this.#store;
      if (!shown?.final || signal?.aborted) return;
      const given = args();
      const request = given && { ask, scene: shown.scene, view, args: given };
      const grounds = request && dependsOn ? dependsOn(shown) : request;
      if (same(grounds, latest)) return;
      latest = grounds;
      if (!request) return this.#client.cancel(ask);
      this.#client.submit({
        request,
        onRefusal,
        onValue: (value, last) => onAnswer(value, { scene: shown.scene, args: given, last }),
      });
    };
    this.#store.on("settled", refresh, signal);
    signal?.addEventListener("abort", () => this.#client.cancel(ask));
    queueMicrotask(refresh);
    return refresh;
  }

  /**
   * Asks a question once. A newer asking of it leaves this one unsettled.
   * @param {string} ask
   * @param {object} [args]
   * @param {Scene} [scene]
   * @returns {Promise<any>}
   */
  ask(ask, args = {}, scene = this.#store.scene) {
    return new Promise((resolve, reject) => {
      if (!this.#connected) throw new Error(t("status.unreachable"));
      this.#client.submit({
        request: { ask, scene, view: this.#store.view, args },
        onValue: (value, last) => last && resolve(value),
        onRefusal: ({ message }) => reject(new Error(message)),
      });
    });
  }
}
