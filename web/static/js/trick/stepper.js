/** @import { Store } from "../core/store.js" */
import { t } from "../core/boot.js";
import { el } from "../core/dom.js";
import { SUPPORT } from "../core/frame.js";

/** @type {Record<string, [direction: number, supportOnly: boolean]>} */
const KEYS = { ArrowRight: [1, false], ArrowLeft: [-1, false], ArrowUp: [1, true], ArrowDown: [-1, true] };

/**
 * The keyboard's way through the points, from left to right. It shows only while it has the focus.
 * @param {Store} store
 * @param {{current(): number, moveTo(index: number): void, choose(): void}} cursor Indices are of the picture.
 */
export function pointStepper(store, cursor) {
  const element = el(
    "div",
    { id: "point-stepper", role: "slider", tabindex: 0, "aria-label": t("linked.stepper") },
    t("linked.keys"),
  );
  Object.assign(element, { ariaValueMin: "0", ariaValueNow: "0" });
  element.addEventListener("keydown", (event) => {
    if (!store.picture || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter") return cursor.choose();
    if (!Object.hasOwn(KEYS, event.key)) return;
    event.preventDefault();
    const [direction, supportOnly] = KEYS[event.key];
    const { at, flags } = store.picture.train;
    const order = Array.from(flags.keys()).sort((i, j) => direction * (at[2 * i] - at[2 * j] || i - j));
    const from = order.indexOf(cursor.current()) + 1;
    const next = [...order.slice(from), ...order.slice(0, from)].find((i) => {
      return !supportOnly || store.options.model === "hidden" || flags[i] & SUPPORT;
    });
    if (next === undefined) return;
    Object.assign(element, { ariaValueMax: String(flags.length), ariaValueNow: String(next + 1) });
    cursor.moveTo(next);
  });
  return element;
}
