/** @import { Camera } from "./camera.js" */

const DEGREES_PER_PIXEL = 0.4;
/** A press that moves less than this is a tap on a point, not a turn. */
const TAP_PIXELS = 4;
/** How far a finger goes before its direction is clear. */
const SWIPE_PIXELS = 12;

/** @type {Record<string, Camera>} */
const KEYS = {
  ArrowLeft: [10, 0, 1],
  ArrowRight: [-10, 0, 1],
  ArrowUp: [0, -6, 1],
  ArrowDown: [0, 6, 1],
  "+": [0, 0, 1.15],
  "=": [0, 0, 1.15],
  "-": [0, 0, 1 / 1.15],
};

/**
 * Turns drags, pinches, the wheel and keys into changes of the camera.
 * @param {HTMLElement} element
 * @param {(change: Camera) => void} turn Gets degrees to add and a factor to zoom by.
 * @param {() => boolean} inLesson
 */
export function listenForOrbit(element, turn, inLesson) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  let turning = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pointers.set(event.pointerId, event);
    turning = false;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || (!turning && distance(last, event) < TAP_PIXELS)) return;
    // A finger that sets off up or down is scrolling, though the browser takes a few moves to say so.
    const steep = Math.abs(event.clientY - last.clientY) > Math.abs(event.clientX - last.clientX);
    const unsure =
      event.pointerType === "touch" && pointers.size === 1 && (steep || distance(last, event) < SWIPE_PIXELS);
    if (!turning && unsure) return;
    turning = true;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) turn([0, 0, distance(event, other) / Math.max(1, distance(last, other))]);
    else
      turn([(last.clientX - event.clientX) * DEGREES_PER_PIXEL, (event.clientY - last.clientY) * DEGREES_PER_PIXEL, 1]);
  });
  element.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));

  /** @param {WheelEvent} event */
  const zoom = (event) => {
    // Where there is a page to scroll, the wheel scrolls it, and a pinch or Ctrl zooms.
    const scrolls = document.documentElement.scrollHeight > innerHeight || parent !== self;
    if (scrolls && !event.ctrlKey) return;
    event.preventDefault();
    turn([0, 0, Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 300)]);
  };
  element.addEventListener("wheel", zoom, { passive: false });

  // A click focuses the picture too, and must not take the arrows from a presenter's clicker.
  let byKeyboard = false;
  element.addEventListener("focus", () => {
    byKeyboard = element.matches(":focus-visible");
  });
  element.addEventListener("keydown", (event) => {
    const change = KEYS[event.key];
    const clicker = !byKeyboard && inLesson();
    if (!change || clicker || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    turn(change);
  });
}

/**
 * @param {PointerEvent} a
 * @param {PointerEvent} b
 */
function distance(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
