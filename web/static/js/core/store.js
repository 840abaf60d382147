/** @import { Options, Picture, Refusal, Scene, Shown, State } from "./types.js" */

/**
 * @typedef {"scene" | "options" | "picture" | "settled" | "status" | "look"} Change
 * `picture` follows every change of what is drawn, and `settled` only a final picture. `look` is colours and sizes.
 * @typedef {"working" | "ready" | "refused" | "offline"} Status
 */

/** The page's one state: what the user asked for, and what is on the screen. */
export class Store {
  /** @type {Shown | null} The latest picture from the server. */
  shown = null;
  /** @type {Picture | null} A picture that a panel shows in its place. */
  preview = null;
  /** @type {Status} */
  status = "working";
  /** @type {Refusal | null} */
  refusal = null;
  #events = new EventTarget();

  /** @param {State} state */
  constructor({ scene, options }) {
    this.scene = scene;
    this.options = options;
  }

  /** What both views draw. */
  get picture() {
    return this.preview ?? this.shown?.picture ?? null;
  }

  /** What the server needs to know of the options to draw. */
  get view() {
    const { lift, test, window } = this.options;
    return { height: lift === "height", test: test === "1", window: window?.split(",").map(Number) };
  }

  /**
   * Calls a listener after any of the changes, until the signal aborts.
   * @param {Change | Change[]} changes
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  on(changes, listener, signal) {
    for (const change of [changes].flat()) this.#events.addEventListener(change, listener, { signal });
  }

  /**
   * Calls a listener with an option's value, now and whenever it changes.
   * @param {string} name
   * @param {(value: string | undefined) => void} listener
   * @param {AbortSignal} [signal]
   */
  follow(name, listener, signal) {
    let known = this.options[name];
    const check = () => {
      if (known === this.options[name]) return;
      known = this.options[name];
      listener(known);
    };
    this.on("options", check, signal);
    listener(known);
  }

  /** @param {Change} change */
  announce(change) {
    this.#events.dispatchEvent(new Event(change));
  }

  /**
   * Changes parts of the scene, and options with it.
   * @param {Partial<Scene>} parts
   * @param {Record<string, string | undefined>} [options] Undefined removes one.
   */
  setScene(parts, options = {}) {
    this.replace({ scene: { ...this.scene, ...parts }, options: patched(this.options, options) });
  }

  /** @param {Record<string, string | undefined>} options Undefined removes one. */
  setOptions(options) {
    this.replace({ scene: this.scene, options: patched(this.options, options) });
  }

  /** @param {State} state */
  replace({ scene, options }) {
    const sceneChanged = !same(scene, this.scene);
    const optionsChanged = !same(options, this.options);
    if (sceneChanged) this.scene = scene;
    if (optionsChanged) this.options = options;
    if (sceneChanged) this.announce("scene");
    if (optionsChanged) this.announce("options");
  }

  /** @param {Shown} shown */
  show(shown) {
    if (shown.scene !== this.shown?.scene) this.preview = null;
    this.shown = shown;
    this.announce("picture");
    if (shown.final) this.announce("settled");
  }

  /** @param {Picture | null} picture Shown until this is called with null, or another scene arrives. */
  setPreview(picture) {
    if (picture === this.preview) return;
    this.preview = picture;
    this.announce("picture");
  }

  /**
   * @param {Status} status
   * @param {Refusal | null} [refusal]
   */
  setStatus(status, refusal = null) {
    if (status === this.status && refusal === this.refusal) return;
    this.status = status;
    this.refusal = refusal;
    this.announce("status");
  }
}

/**
 * @param {Options} options
 * @param {Record<string, string | undefined>} changes
 * @returns {Options}
 */
function patched(options, changes) {
  const entries = Object.entries({ ...options, ...changes });
  return Object.fromEntries(entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])));
}

/**
 * Whether two JSON values are equal, whatever the order of their keys.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}
