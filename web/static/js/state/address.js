/** @import { Store } from "./store.js" */
/** @import { State } from "./types.js" */

import { boot, serverUrl, t } from "./boot.js";
import { LinkError, readLink, writeLink } from "./link.js";
import { hasScope, withPersonal } from "./options.js";
import { resume } from "./saved.js";

/** Browsers refuse history updates that keep coming faster than this. A few at once are allowed. */
const WRITE_GAP_MS = 320;
const BURST = 3;
const AFTER_DRAG_MS = 150;
/** Changes closer together than this, or in one drag, are one step for Back. */
const STEP_GAP_MS = 500;

/** A host that was asked for a page by its file's name may not know it by its folder's. */
const INDEX = location.pathname.endsWith("/index.html") ? "index.html" : "";
const PATHS = { explorer: INDEX, lesson: boot.edition === "server" ? "lesson" : `lesson/${INDEX}` };

/**
 * The address of one of the application's pages.
 * @param {keyof typeof PATHS} page
 * @param {Record<string, string>} [query]
 */
export const pageUrl = (page, query) => serverUrl(PATHS[page], query).href;

/**
 * The state that the address bar holds. If it cannot be opened, the default with the reason.
 * @returns {State & {problem?: string}}
 */
export function readAddress() {
  if (boot.saved) return resume(boot.saved, (name) => hasScope(name, "screen", "viewer"));
  try {
    const state = readLink(location, history.state?.data);
    if (location.pathname.startsWith(serverUrl("lesson").pathname)) state.options.card ??= "";
    return state;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { scene: boot.tables.scene, options: {}, problem: t(error.message, error.values) };
  }
}

/**
 * The link that opens a state: in the lesson if it has a card, and else in the explorer.
 * @param {State} state
 */
export function linkTo(state) {
  const { text, whole } = writeLink(state);
  return { url: pageUrl("card" in state.options ? "lesson" : "explorer") + text, whole };
}

/**
 * The same link as others can open it.
 * @param {State} state
 */
export function publicLinkTo(state) {
  const { url, whole } = linkTo(state);
  return { url: boot.public ? boot.public + url.slice(serverUrl("").href.length) : url, whole };
}

/**
 * What the history keeps of a state, and under which address.
 * @param {State} state
 */
function entryFor(state) {
  if (boot.saved) return { kept: { ...state, id: boot.saved.id } };
  const { url, whole } = linkTo(state);
  // Points that overflow a link stay with the history entry, which outlives a reload.
  return { url, kept: whole ? null : { data: state.scene.data } };
}

/** Keeps the address bar in step with the store's accepted scene and its options, so that reload and Back work. */
export class Address {
  /** While true, the address is left alone, as it is for a class's followers. */
  frozen = false;

  #store;
  /** @type {State | null} */
  #written = null;
  /** When the writes so far would have ended, had they kept the gap. */
  #rested = 0;
  #lastChange = -Infinity;
  /** Whether the next scene to be written is a step for Back. */
  #stepDue = false;
  #dragging = false;
  #steppedInDrag = false;
  /** Whether a write waits for the drag to end. */
  #held = false;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {Store} store
   * @param {(problem?: string) => void} onRestore Told why an address from the history cannot be opened.
   */
  constructor(store, onRestore) {
    this.#store = store;
    store.on("scene", () => this.#onScene());
    store.on(["scene", "options", "picture", "status"], () => this.#schedule());
    addEventListener("popstate", () => onRestore(this.#restore()));
    addEventListener("beforeunload", () => (this.#held || this.#timer !== undefined) && this.write());
    addEventListener("pointerdown", () => this.#gesture(true), true);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => this.#gesture(false), true);
  }

  /** Brings the address up to date now. */
  write() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.frozen) return;
    const { accepted: scene, options } = this.#store;
    const { url, kept } = entryFor({ scene, options });
    const before = this.#written ?? { scene, options };
    const isStep = options.card !== before.options.card || (this.#stepDue && scene !== before.scene);
    // A frame shares its Back button with the page around it.
    const framed = parent !== self;
    try {
      history[isStep && !framed ? "pushState" : "replaceState"](kept, "", url);
    } catch (error) {
      // Browsers ration updates of the history. The next change tries again.
      if (!(error instanceof DOMException)) throw error;
    }
    this.#stepDue &&= !isStep;
    this.#written = { scene, options };
    this.#rested = Math.max(this.#rested, performance.now()) + WRITE_GAP_MS;
  }

  #onScene() {
    const now = performance.now();
    this.#stepDue ||= this.#written !== null && !this.#steppedInDrag && now - this.#lastChange > STEP_GAP_MS;
    this.#steppedInDrag = this.#dragging;
    this.#lastChange = now;
  }

  /** @param {boolean} begins */
  #gesture(begins) {
    if (begins && this.#timer !== undefined) this.write();
    this.#dragging = begins;
    this.#steppedInDrag = false;
    if (begins) this.#lastChange = -Infinity;
    else if (this.#held) this.#timer ??= setTimeout(() => this.write(), AFTER_DRAG_MS);
    this.#held = false;
  }

  #schedule() {
    const { scene, accepted, options, status } = this.#store;
    // Options may belong to a scene that has yet to be judged, and wait with it.
    if (scene !== accepted && status !== "refused") return;
    if (accepted === this.#written?.scene && options === this.#written.options) return;
    // A write takes the browser longer than a picture does, so a drag of the scene gets one, after its last picture.
    this.#held ||= this.#dragging && accepted !== this.#written?.scene;
    if (this.#held) return;
    const wait = this.#rested - BURST * WRITE_GAP_MS - performance.now();
    this.#timer ??= setTimeout(() => this.write(), Math.max(0, wait));
  }

  #restore() {
    const { problem, scene, options } = readAddress();
    this.#store.replace({ scene, options: withPersonal(options, this.#store.options) });
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#written = { scene: this.#store.scene, options };
    [this.#lastChange, this.#stepDue] = [-Infinity, false];
    this.#schedule();
    return problem;
  }
}
