/** @typedef {import("./flat/flat-view.js").FlatView | import("./space/space-view.js").SpaceView} View */

/** @type {Set<(index: number, view: View, event?: MouseEvent) => boolean>} */
const claims = new Set();

/**
 * Offers taps on the pictures to a panel first.
 * @param {Parameters<typeof claims.add>[0]} onTap Gets the training point tapped, or −1, and says whether it used the tap.
 * @param {AbortSignal} signal
 */
export function claimTaps(onTap, signal) {
  claims.add(onTap);
  signal.addEventListener("abort", () => claims.delete(onTap));
}

/** @type {(index: number, view: View, event?: MouseEvent) => boolean} Whether a panel used a tap. */
export const offerTap = (index, view, event) => [...claims].some((onTap) => onTap(index, view, event));

/** A press that moves further than this is a drag. */
const TAP_PIXELS = 6;

/**
 * Reports the point under a mouse and the taps on a view, except while a drawing tool has the pointer.
 * @param {import("../state/store.js").Store} store
 * @param {View} view
 * @param {(index: number) => void} hover
 * @param {(index: number, event: MouseEvent) => void} tap
 */
export function listenForPoints(store, view, hover, tap) {
  const { element } = view;
  /** @param {Event} event */
  const isFree = ({ target }) => !store.hand.tool && (target === element || target instanceof HTMLCanvasElement);
  /** @type {PointerEvent | null} */
  let press = null;
  element.addEventListener("pointermove", (event) => {
    hover(event.pointerType !== "touch" && event.buttons === 0 && isFree(event) ? view.nearest(event) : -1);
  });
  element.addEventListener("pointerleave", () => hover(-1));
  element.addEventListener("pointerdown", (event) => {
    press = isFree(event) ? event : null;
  });
  element.addEventListener("click", (event) => {
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) <= TAP_PIXELS) {
      tap(view.nearest(press), event);
    }
    press = null;
  });
}
