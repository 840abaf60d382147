/** @import { App } from "../main.js" */

/**
 * @typedef {App["flat"] | App["space"]} View
 * @typedef {(index: number, view: View, event?: MouseEvent) => boolean} TapHandler
 * Gets the training point tapped, or −1, and says whether it used the tap.
 */

/** What the linked views share with the open panel. */
export const pointing = {
  /** The training point that is marked in both views, or −1. */
  index: -1,
  /** Fires `change` after `index` does. */
  events: new EventTarget(),
  /** @type {TapHandler | null} */
  onTap: null,
};

/**
 * Offers taps on the pictures to a panel first.
 * @param {TapHandler} onTap
 * @param {AbortSignal} signal
 */
export function claimTaps(onTap, signal) {
  pointing.onTap = onTap;
  signal.addEventListener("abort", () => {
    pointing.onTap = null;
  });
}

/** A press that moves further than this is a drag. */
const TAP_PIXELS = 6;

/**
 * Reports the point under a mouse and the taps on a view, except while a drawing tool has the pointer.
 * @param {View} view
 * @param {(index: number) => void} hover
 * @param {(index: number, event: MouseEvent) => void} tap
 */
export function listenForPoints(view, hover, tap) {
  const { element } = view;
  /** @param {Event} event */
  const isFree = ({ target }) =>
    !document.documentElement.dataset.tool && (target === element || target instanceof HTMLCanvasElement);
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
