/** @import { Shot } from "./space-view.js" */
import { boot, t } from "../../state/boot.js";
import { el, find } from "../../widgets/dom.js";
import { FigureStage } from "./figure-stage.js";

const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 16000;

/**
 * Keeps a picture in the 3D pane: by WebGL where it can, and else as a figure. Browsers allow a page and its frames
 * about 16 contexts, and take the oldest away, so a lost one is asked for again when the pane is next looked at.
 */
export class StageKeeper {
  #pane;
  #redraw;
  #makeStandIn;
  /** @type {{render(shot: Shot): void, element: HTMLElement} | null} */
  #standIn = null;
  /** @type {import("./stage.js").Stage | null} */
  #stage = null;
  #lost = false;
  #seen = false;
  /** A pane gets one try that nobody asked for, or those of a crowded page would take each other's for ever. */
  #mayTryUnasked = true;

  /**
   * @param {HTMLElement} pane
   * @param {import("../../state/store.js").Store} store
   * @param {import("../../transport/types.js").Transport} transport
   * @param {() => void} redraw
   */
  constructor(pane, store, transport, redraw) {
    this.#pane = pane;
    this.#redraw = redraw;
    this.#makeStandIn = () =>
      boot.edition === "file"
        ? { element: el("p", { class: "space-absent" }, t("space.noWebGL")), render() {} }
        : new FigureStage(store, transport);
    const revive = () => {
      this.#mayTryUnasked = true;
      if (this.#lost) this.open();
    };
    new IntersectionObserver((entries) => {
      this.#seen = entries[entries.length - 1].isIntersecting;
      if (this.#seen) revive();
    }).observe(pane);
    for (const type of ["pointerenter", "focusin"]) document.documentElement.addEventListener(type, revive);
    document.addEventListener("visibilitychange", () => document.hidden || revive());
  }

  /** @param {Shot} shot */
  render(shot) {
    (this.#stage ?? this.#standIn)?.render(shot);
  }

  /** @param {number} [failures] How often the library has failed to load. */
  async open(failures = 0) {
    const old = find("#space-base", HTMLCanvasElement);
    const canvas = this.#lost ? /** @type {HTMLCanvasElement} */ (old.cloneNode()) : old;
    if (canvas !== old) old.replaceWith(canvas);
    this.#lost = false;
    try {
      const { Stage } = await loadStage(failures);
      const context = canvas.getContext("webgl2", { antialias: false, alpha: false, preserveDrawingBuffer: true });
      canvas.addEventListener("webglcontextlost", () => this.#onLost(), { once: true });
      this.#use(context && new Stage(canvas, context));
    } catch {
      this.#use(null);
      setTimeout(() => this.open(failures + 1), Math.min(LONGEST_RETRY_MS, RETRY_MS * 2 ** failures));
    }
  }

  #onLost() {
    this.#lost = true;
    this.#use(null);
    if (!this.#mayTryUnasked) return;
    this.#mayTryUnasked = false;
    setTimeout(() => this.#lost && this.#seen && this.open(), RETRY_MS);
  }

  /** @param {import("./stage.js").Stage | null} stage */
  #use(stage) {
    this.#stage = stage;
    if (stage) this.#standIn?.element.remove();
    else {
      this.#standIn ??= this.#makeStandIn();
      this.#pane.prepend(this.#standIn.element);
    }
    document.documentElement.dataset.webgl = String(stage !== null);
    this.#redraw();
  }
}

/** @type {typeof import("./stage.js") | undefined} */
let loaded;

/**
 * A browser remembers that a module failed, so later tries ask for it under other addresses.
 * @param {number} failures
 */
async function loadStage(failures) {
  const link = /** @type {HTMLLinkElement | null} */ (document.querySelector("[rel=modulepreload][href*='/stage-']"));
  loaded ??= await (failures > 0 && link ? import(`${link.href}?try=${failures}`) : import("./stage.js"));
  return /** @type {typeof import("./stage.js")} */ (loaded);
}
