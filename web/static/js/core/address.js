/** @import { Store } from "./store.js" */
/** @import { State } from "./types.js" */
import { notify } from "../page/notices.js";
import { boot, serverUrl, t } from "./boot.js";
import { LinkError, readLink, writeLink } from "./link.js";

/** Browsers refuse history updates that come faster than this. */
const WRITE_GAP_MS = 320;
/** Changes closer together than this, or in one drag, are one step for Back. */
const STEP_GAP_MS = 500;

/**
 * The state that the address bar holds. If it cannot be opened, the default with the reason.
 * @returns {State & {problem?: string}}
 */
export function readAddress() {
  try {
    const state = readLink(location, boot.tables, history.state?.data);
    if (location.pathname === serverUrl("lesson").pathname) state.options.card ??= "";
    return state;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { scene: boot.tables.scene, options: {}, problem: t(error.message) };
  }
}

/**
 * The link that opens a state: in the lesson if it has a card, and else in the explorer.
 * @param {State} state
 */
export function linkTo(state) {
  const { text, whole } = writeLink(state);
  return { url: serverUrl("card" in state.options ? "lesson" : "").href + text, whole };
}

/** Keeps the address bar and the store in step, so that reload and Back work. */
export class Address {
  /** While true, the address is left alone, as it is for a class's followers. */
  frozen = false;
  #store;
  /** @type {State} */
  #written;
  #lastWrite = -Infinity;
  #lastStep = -Infinity;
  #dragging = false;
  #steppedInDrag = false;
  /** @type {number | undefined} */
  #timer;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#written = { scene: store.scene, options: store.options };
    store.on(["scene", "options"], () => this.#schedule());
    addEventListener("popstate", () => this.#restore());
    addEventListener("beforeunload", () => this.#timer !== undefined && this.write());
    addEventListener("pointerdown", () => this.#gesture(true), true);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => this.#gesture(false), true);
  }

  /** Brings the address up to date now. */
  write() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.frozen) return;
    const { scene, options } = this.#store;
    const { url, whole } = linkTo({ scene, options });
    const now = performance.now();
    const turned = options.card !== this.#written.options.card;
    const moved = turned || scene !== this.#written.scene;
    const isStep = turned || (moved && !this.#steppedInDrag && now - this.#lastStep > STEP_GAP_MS);
    const started = this.#lastWrite > -Infinity;
    // Points that overflow a link stay with the history entry, which outlives a reload.
    const kept = whole ? null : { data: scene.data };
    // A frame shares its Back button with the page around it.
    const framed = parent !== self;
    try {
      history[isStep && started && !framed ? "pushState" : "replaceState"](kept, "", url);
    } catch (error) {
      // Browsers ration updates of the history. The next change tries again.
      if (!(error instanceof DOMException)) throw error;
    }
    if (moved) this.#lastStep = now;
    this.#steppedInDrag = this.#dragging && (moved || this.#steppedInDrag);
    this.#written = { scene, options };
    this.#lastWrite = now;
  }

  /** @param {boolean} begins */
  #gesture(begins) {
    if (this.#timer !== undefined) this.write();
    this.#dragging = begins;
    this.#steppedInDrag = false;
    this.#lastStep = begins ? -Infinity : this.#lastStep;
  }

  #schedule() {
    // Until the first write, the page is still setting itself up.
    if (this.#lastWrite === -Infinity) return;
    const wait = this.#lastWrite + WRITE_GAP_MS - performance.now();
    this.#timer ??= setTimeout(() => this.write(), Math.max(0, wait));
  }

  #restore() {
    const { problem, ...state } = readAddress();
    this.#store.replace(state);
    notify("link", problem ? { text: problem } : null);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#written = { scene: this.#store.scene, options: this.#store.options };
    this.#lastStep = -Infinity;
  }
}
