/** @import { Store } from "../state/store.js" */
import { pacerOf } from "../state/pacer.js";

/** Pictures that come closer together than this are a drag's. */
const DRAG_GAP_MS = 250;

/**
 * Wraps the drawing of a lasting part of the page, so that it keeps the views' pace. Parts are drawn in the order in
 * which they were wrapped.
 * @param {Store} store
 * @param {() => void} draw
 * @param {{first?: boolean}} [order] Work that goes on in another process starts first.
 */
export function paced(store, draw, { first = false } = {}) {
  const [pacer, part] = [pacerOf(store), { draw, due: false }];
  pacer.parts[first ? "unshift" : "push"](part);
  return () => {
    part.due = true;
    pacer.request();
  };
}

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
  /** Once hurried, a drag stays so, or its quicker frames would bring the slow ones back. */
  let hurried = false;
  const putOff = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (store.status === "working") return putOff();
      if (hurried) onRest();
      [changes, hurried] = [0, false];
    }, DRAG_GAP_MS);
  };
  store.on("scene", () => {
    hurried ||= ++changes > 1 && pacerOf(store).slow;
    putOff();
  });
  return () => hurried;
}
