/** @import { Store } from "../state/store.js" */
/** @import { Picture, Refusal, Scene, Shown, Sketch } from "../state/types.js" */

import { t } from "../state/boot.js";
import { defaultMachine, INSEPARABLE, isUnsuited, machineOf, withFields } from "../state/machines.js";
import { pacerOf } from "../state/pacer.js";
import { same } from "../state/same.js";
import { ableMachine } from "../state/suited.js";
import { Client } from "./client.js";
import { RecentPictures } from "./recent.js";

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

/** The one writer of the store's pictures. It keeps them up with the state, and asks the service about them. */
export class Trainer {
  #store;
  #client;
  #recent = new RecentPictures();
  #paused = false;
  #connected = true;
  /** @type {{scene: Scene, view: object} | null} */
  #requested = null;
  /** @type {Scene | null} The scene on the screen, if it stands in for a refused one. */
  #standIn = null;

  /**
   * @param {Store} store
   * @param {import("./types.js").Transport} transport
   */
  constructor(store, transport) {
    this.#store = store;
    const onConnection = (/** @type {boolean} */ connected) => {
      this.#connected = connected;
      if (connected && store.status === "offline") this.#requested = null;
      if (connected) this.#train();
      else if (!this.#paused) store.setStatus("offline");
    };
    this.#client = new Client(transport, onConnection, (topics) => store.setQueued(topics));
    store.on(["scene", "options"], () => this.#train());
    addEventListener("pointerup", () => this.#client.hurry());
    // Whatever else adjusts the state at start-up goes first.
    queueMicrotask(() => this.#train());
    this.#watchOthers();
  }

  /** Opens the socket ahead of the first request. */
  connect() {
    this.#client.connect();
  }

  /** @param {string} seat The seat of the room that this page presents to, or "" for none. */
  present(seat) {
    this.#client.present(seat);
  }

  /** While paused, pictures come from elsewhere, such as a presenter. */
  set paused(/** @type {boolean} */ paused) {
    this.#paused = paused;
    this.#requested = null;
    if (paused) this.#client.cancel("");
    else this.#train();
  }

  /**
   * Shows a picture of the store's scene that came from elsewhere.
   * @param {Picture} picture
   * @param {boolean} final
   * @param {Scene} [bare] What it is really of, if the scene's hard margin does not exist.
   */
  relay(picture, final, bare) {
    const store = this.#store;
    if (!bare) store.setStatus(final ? "ready" : "working");
    else if (store.refusal?.code !== INSEPARABLE)
      store.setStatus("refused", { code: INSEPARABLE, message: t(INSEPARABLE) });
    if (store.shown?.picture !== picture || store.shown.scene !== store.scene)
      store.show({ scene: store.scene, picture, final, bare });
  }

  #watchOthers() {
    const store = this.#store;
    const asks = [
      this.watch("instead", {
        args: () => store.wanted.instead,
        onAnswer: (/** @type {Picture | null} */ picture, { scene, args: variant }) =>
          picture && store.showOther("instead", { variant, scene, picture }),
        onRefusal: () => store.showOther("instead", null),
      }),
      this.watch("beside", {
        args: () => store.wanted.beside,
        dependsOn: ({ scene, picture }) => [
          store.wanted.beside,
          scene.data,
          scene.standardize,
          scene.machine?.name,
          picture.window,
        ],
        onAnswer: (/** @type {Sketch} */ picture, { scene, args: variant }) =>
          store.showOther("beside", { variant, scene, picture }),
        onRefusal: ({ message }) => store.showOther("beside", { variant: {}, scene: store.accepted, refusal: message }),
      }),
    ];
    store.on(["options", "hand"], () => {
      for (const slot of /** @type {const} */ (["instead", "beside"]))
        if (!store.wanted[slot]) store.showOther(slot, null);
      for (const ask of asks) ask();
    });
  }

  #train() {
    const store = this.#store;
    const request = { scene: store.scene, view: store.view };
    if (this.#paused || (request.scene === this.#requested?.scene && same(request.view, this.#requested.view))) return;
    this.#requested = request;
    store.setStatus(this.#connected ? "working" : "offline");
    const known = this.#connected && this.#recent.find(request);
    if (known) return this.#showAgain(request, known);
    this.#client.submit({
      request,
      onValue: (picture, final) => {
        if (final) this.#recent.keep(request, picture);
        // A site's opening picture, or one from before a restart, is already better than any draft.
        if (!final && store.shown?.final && same(store.shown.scene, request.scene)) return;
        store.setStatus(final && request === this.#requested ? "ready" : "working");
        store.show({ scene: request.scene, picture, final });
      },
      onRefusal: (refusal) => {
        store.setStatus("refused", refusal);
        const { scene } = request;
        if (refusal.code === INSEPARABLE) {
          // The points of a hard margin that does not exist are worth seeing.
          const bare = { ...scene, machine: withFields(scene.machine, { hard: false }) };
          this.#showInstead(request, { scene, bare });
        } else if ((!store.shown || store.shown.scene === this.#standIn) && isUnsuited(refusal)) {
          // A link has no last picture to keep, so a machine that takes any kernel stands in.
          const svm = withFields(undefined, { strategy: scene.machine?.strategy });
          const able = ableMachine({ ...scene, machine: svm }, scene.data);
          const machine = machineOf(scene).task === "regress" ? defaultMachine("svr") : able;
          this.#showInstead(request, { scene: { ...scene, machine } });
        }
      },
    });
  }

  /**
   * @param {{scene: Scene, view: object}} request
   * @param {Picture} picture
   */
  #showAgain(request, picture) {
    this.#client.cancel("");
    // Everything hears of the scene before its picture, as it does when that comes from the service.
    queueMicrotask(() => {
      if (request !== this.#requested) return;
      this.#store.setStatus("ready");
      this.#store.show({ scene: request.scene, picture, final: true });
    });
  }

  /**
   * @param {{view: object}} request One that was refused.
   * @param {{scene: Scene, bare?: Scene}} other
   */
  #showInstead(request, other) {
    this.#client.submit({
      request: { scene: other.bare ?? other.scene, view: request.view },
      onValue: (picture, final) => {
        if (!final || request !== this.#requested) return;
        this.#standIn = other.bare ? null : other.scene;
        this.#store.show({ ...other, picture, final });
      },
      onRefusal: () => {},
    });
  }

  /**
   * Asks a question about each model that settles on the screen, but for those of a drag that a slow device passes over.
   * @template Answer
   * @param {string} ask A name in the table of service/questions.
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
    let askedAt = -Infinity;
    const onSettled = () => {
      if (pacerOf(this.#store).waitAfter(askedAt) > 0) return;
      askedAt = performance.now();
      refresh();
    };
    this.#store.on("settled", onSettled, signal);
    // After a refusal, a picture that was passed over is the last after all.
    this.#store.on("status", () => this.#store.status === "refused" && refresh(), signal);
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
