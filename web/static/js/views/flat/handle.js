/** @import { FlatView } from "./flat-view.js" */
import { el } from "../../widgets/dom.js";

/** @type {Record<string, number[]>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A handle over the 2D view that a pointer drags and the arrow keys nudge.
 * @param {FlatView} flat
 * @param {object} settings
 * @param {string} settings.label
 * @param {() => number[] | undefined} settings.position Where it is, in the user's units.
 * @param {(point: number[]) => void} settings.onMove
 * @param {AbortSignal} signal Removes it.
 */
export function addHandle(flat, { label, position, onMove }, signal) {
  const handle = el("div", { class: "handle", role: "application", tabindex: 0, hidden: true, "aria-label": label });
  /** @type {(clientX: number, clientY: number) => void} */
  const moveTo = (clientX, clientY) => onMove(flat.toData({ clientX, clientY }));
  const centre = () => {
    const [x = 0, y = 0] = position() ?? [];
    const [left, top] = flat.toScreen(x, y);
    const box = flat.element.getBoundingClientRect();
    return [box.left + left, box.top + top];
  };

  let grip = [0, 0];
  handle.addEventListener("pointerdown", (event) => {
    const [x, y] = centre();
    grip = [x - event.clientX, y - event.clientY];
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (handle.hasPointerCapture(pointerId)) moveTo(clientX + grip[0], clientY + grip[1]);
  });
  handle.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [across, down] = KEYS[event.key];
    const stride = flat.square.side / (event.shiftKey ? 10 : 100);
    const [x, y] = centre();
    moveTo(x + across * stride, y + down * stride);
  });

  flat.overlays.add(() => {
    const at = position();
    handle.hidden = !at;
    if (at) handle.style.setProperty("translate", `${flat.toScreen(at[0], at[1]).join("px ")}px`);
  }, signal);
  flat.element.append(handle);
  signal.addEventListener("abort", () => handle.remove());
  return handle;
}
