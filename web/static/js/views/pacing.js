/** @import { Store } from "../state/store.js" */
import { perFrame } from "../widgets/dom.js";

/** A frame that takes longer than this marks a slow device. */
const SLOW_FRAME_MS = 24;
const LONGEST_REST_MS = 300;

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
      restUntil = took > SLOW_FRAME_MS ? start + Math.min(LONGEST_REST_MS, 4 * took) : 0;
    });
  });
  return redraw;
}
