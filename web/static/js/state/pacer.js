/** @import { Store } from "./store.js" */

/** A frame that takes longer than this leaves too little time for the hand. It earns a rest, and several mark a slow device. */
const BUSY_FRAME_MS = 10;
const LONGEST_REST_MS = 300;
/** How long the page keeps itself free for a drag's last picture, once the hand has let go. */
const LAST_WAIT_MS = 120;

/**
 * Draws everything that shows a picture together, about once a frame. A slow device rests from pictures that a drag
 * has already overtaken, and so is free when the last one comes.
 */
class Pacer {
  /** @type {{draw: () => void, due: boolean}[]} In the order of drawing. */
  parts = [];
  #store;
  #slowFrames = 0;
  /** How long a rest lasts, going by the cost of the last frame. */
  #rest = 0;
  #drawnAt = 0;
  #awaitedUntil = 0;
  /** @type {number | null} The time spent on drawing that no frame has shown yet. */
  #unshown = null;
  #frame = 0;
  /** @type {number | undefined} */
  #alarm;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    addEventListener("pointerup", () => {
      if (store.status === "working") this.#awaitedUntil = performance.now() + LAST_WAIT_MS;
    });
    // A picture is drawn as it comes, since the wait for the next frame is time enough for much of the work.
    const drawEarly = () => {
      if (this.#unshown === null || performance.now() < this.#awaitedUntil) this.#draw();
    };
    store.on("settled", () => queueMicrotask(drawEarly));
  }

  get slow() {
    return this.#slowFrames > 2;
  }

  /**
   * How many milliseconds work on the picture that is shown should wait. Only an overtaken one waits at all.
   * @param {number} last When that work was last done.
   */
  waitAfter(last) {
    const { status, hand } = this.#store;
    // Points that are being drawn must keep up with the hand.
    if (status !== "working" || hand.tool) return 0;
    return Math.max(0, Math.max(last + this.#rest, this.#awaitedUntil) - performance.now());
  }

  /** Has the parts that are due drawn soon. */
  request() {
    if (!this.#putOff()) this.#askForFrame();
  }

  #askForFrame() {
    this.#frame ||= requestAnimationFrame(() => this.#onFrame());
  }

  /** Whether drawing must wait, in which case it is asked for again later. */
  #putOff() {
    const wait = this.waitAfter(this.#drawnAt);
    clearTimeout(this.#alarm);
    if (wait > 0) this.#alarm = setTimeout(() => this.request(), Math.ceil(wait));
    return wait > 0;
  }

  #draw() {
    if (!this.parts.some(({ due }) => due) || this.#putOff()) return;
    [this.#drawnAt, this.#awaitedUntil] = [performance.now(), 0];
    for (const part of this.parts) {
      if (!part.due) continue;
      part.due = false;
      try {
        part.draw();
      } catch (error) {
        reportError(error);
      }
    }
    this.#unshown = performance.now() - this.#drawnAt;
    this.#askForFrame();
  }

  #onFrame() {
    this.#draw();
    this.#frame = 0;
    if (this.parts.some(({ due }) => due)) this.request();
    if (this.#unshown === null) return;
    const start = performance.now() - this.#unshown;
    this.#unshown = null;
    // The browser paints after this callback, so the frame's cost is known only in the next task.
    setTimeout(() => {
      const took = performance.now() - start;
      this.#rest = took > BUSY_FRAME_MS ? Math.min(LONGEST_REST_MS, 4 * took) : 0;
      this.#slowFrames = Math.min(20, Math.max(0, this.#slowFrames + (took > BUSY_FRAME_MS ? 1 : -0.1)));
    });
  }
}

/** @type {WeakMap<Store, Pacer>} */
const pacers = new WeakMap();

/** @param {Store} store */
export function pacerOf(store) {
  const pacer = pacers.get(store) ?? new Pacer(store);
  pacers.set(store, pacer);
  return pacer;
}
