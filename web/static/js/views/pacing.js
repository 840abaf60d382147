/** @import { Store } from "../state/store.js" */
import { perFrame } from "../widgets/dom.js";

/** A frame that takes longer than this marks a slow device. */
const SLOW_FRAME_MS = 14;
const LONGEST_REST_MS = 300;
/** Pictures that come closer together than this are a drag's. */
const DRAG_GAP_MS = 250;

/**
 * Wraps a view's drawing so that it runs at most once a frame. A slow device also rests from pictures that a drag has
 * already overtaken, and so is free when the last one comes.
 * @param {Store} store
 * @param {() => void} draw
 */
export function paced(store, draw) {
  let restUntil = 0;
  /** @type {() => void} */
  const redraw = perFrame(() => {
    const start = performance.now();
    // Points that are being drawn must keep up with the hand.
    if (start < restUntil && store.status === "working" && !store.hand.tool) return redraw();
    draw();
    // The browser paints after this callback, so the frame's cost is known only in the next task.
    setTimeout(() => {
      const took = performance.now() - start;
      slowFrames = took > SLOW_FRAME_MS ? Math.min(20, slowFrames + 1) : Math.max(0, slowFrames - 0.1);
      restUntil = took > SLOW_FRAME_MS ? start + Math.min(LONGEST_REST_MS, 4 * took) : 0;
    });
  });
  return redraw;
}

let slowFrames = 0;

/**
 * Tells a view when to draw less finely: on a slow device, for as long as scenes keep coming.
 * @param {Store} store
 * @param {() => void} onRest Called when it should draw finely again.
 * @returns {() => boolean}
 */
export function watchHurry(store, onRest) {
  let changes = 0;
  /** @type {number | undefined} */
  let timer;
  const hurried = () => changes > 1 && slowFrames > 2;
  const putOff = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (store.status === "working") return putOff();
      if (hurried()) onRest();
      changes = 0;
    }, DRAG_GAP_MS);
  };
  store.on("scene", () => {
    changes++;
    putOff();
  });
  return hurried;
}
