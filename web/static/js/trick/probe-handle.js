/** @import { App } from "../main.js" */
import { t } from "../core/boot.js";
import { el } from "../core/dom.js";
import { claimTaps } from "./pointing.js";

/** @type {Record<string, number[]>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The probe's handle over the 2D view. Dragging it, its arrow keys and a click on the view all set the option `probe`.
 * @param {App} app
 * @param {() => number[] | undefined} position Where the probe is, in the user's units.
 * @param {AbortSignal} signal
 */
export function mountHandle({ store, flat }, position, signal) {
  const handle = el("div", {
    id: "probe-handle",
    role: "application",
    tabindex: 0,
    hidden: true,
    "aria-label": t("probe.handle"),
    "aria-describedby": "probe-verdict",
  });
  /** @param {{clientX: number, clientY: number}} pointer */
  const moveTo = (pointer) => store.setOptions({ probe: flat.toData(pointer).join(",") });
  /** @type {(across: number, down: number) => void} */
  const nudge = (across, down) => {
    const [x, y] = centre();
    moveTo({ clientX: x + across, clientY: y + down });
  };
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
    if (handle.hasPointerCapture(pointerId)) moveTo({ clientX: clientX + grip[0], clientY: clientY + grip[1] });
  });
  handle.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [across, down] = KEYS[event.key];
    const stride = flat.square.side / (event.shiftKey ? 10 : 100);
    nudge(across * stride, down * stride);
  });
  claimTaps((_, view, event) => {
    if (view !== flat || !event) return false;
    moveTo(event);
    return true;
  }, signal);

  flat.overlays.add(() => {
    const at = position();
    handle.hidden = !at;
    if (at) handle.style.setProperty("translate", `${flat.toScreen(at[0], at[1]).join("px ")}px`);
  }, signal);
  flat.element.append(handle);
  signal.addEventListener("abort", () => handle.remove());
}
