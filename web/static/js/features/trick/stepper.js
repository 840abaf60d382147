/** @import { Store } from "../../state/store.js" */

import { t } from "../../state/boot.js";
import { machineOf } from "../../state/machines.js";
import { SUPPORT } from "../../transport/frame.js";
import { find } from "../../widgets/dom.js";

/** @type {Record<string, [direction: number, supportOnly: boolean]>} */
const KEYS = { ArrowRight: [1, false], ArrowLeft: [-1, false], ArrowUp: [1, true], ArrowDown: [-1, true] };

/**
 * The keyboard's way through the points, from left to right. It shows only while it has the focus.
 * @param {Store} store
 * @param {{current(): number, moveTo(index: number): void, choose(): void}} cursor Indices are of the picture.
 */
export function pointStepper(store, cursor) {
  const element = find("#point-stepper");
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
      return !supportOnly || !store.withModel || flags[i] & SUPPORT;
    });
    if (next === undefined) return;
    Object.assign(element, { ariaValueMax: String(flags.length), ariaValueNow: String(next + 1) });
    cursor.moveTo(next);
  });
  const explain = () => {
    element.textContent = t(machineOf(store.scene).bounded ? "linked.keys" : "linked.keys.plain");
  };
  store.followScene(["machine"], explain);
  return element;
}
