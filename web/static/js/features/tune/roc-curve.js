/** @import { Store } from "../../state/store.js" */
/** @import { Grade } from "../../state/types.js" */

import { t } from "../../state/boot.js";
import { percent } from "../../state/format.js";
import { el, fill } from "../../widgets/dom.js";
import { sum } from "./confusion.js";

/**
 * @typedef {{threshold: number, fpr: number, tpr: number}} Stop
 * @typedef {{stops: Stop[], area: number}} ROC Thresholds fall from stop to stop.
 * @typedef {{train: ROC, test?: ROC}} Curves
 */

/** @type {Record<string, number>} Stops along the curve. The Page keys are the clicker's. */
const MOVES = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, Home: -Infinity, End: Infinity };

/** @param {Grade} grade Where its threshold puts it on its curve. */
const ratesOf = ({ confusion }) => confusion.map((counts) => counts[1] / sum(counts));

/**
 * Curves in the unit square, which the style sheet stretches and colours.
 * @param {Record<string, Pick<Stop, "fpr" | "tpr">[]>} lines By class name.
 */
function drawing(lines) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 1 1");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("aria-hidden", "true");
  for (const [name, stops] of Object.entries(lines)) {
    const line = svg.appendChild(document.createElementNS(namespace, "polyline"));
    line.setAttribute("class", name);
    line.setAttribute("points", stops.map(({ fpr, tpr }) => `${fpr},${1 - tpr}`).join(" "));
  }
  return svg;
}

/**
 * @param {HTMLElement} mark
 * @param {number[]} rates
 */
function place(mark, [fpr, tpr]) {
  Object.assign(mark.style, { left: `${100 * fpr}%`, top: `${100 * (1 - tpr)}%` });
}

/** The ROC curves, with a handle at the model on the screen. Moving the handle sets the threshold. */
export class CurvePlot {
  /** @type {Curves | null} */
  #curves = null;
  #lines = el("div", { class: "roc-lines" });
  #handle = el("div", {
    class: "roc-handle",
    role: "slider",
    tabindex: 0,
    "aria-label": t("roc.handle"),
    hidden: true,
  });
  #testMark = el("i", { class: "roc-test-mark", hidden: true });
  element = el("div", { class: "roc-plot" }, this.#lines, this.#testMark, this.#handle);
  #store;
  #onChange;

  /**
   * @param {Store} store
   * @param {(threshold: number) => void} onChange
   */
  constructor(store, onChange) {
    this.#store = store;
    this.#onChange = onChange;
    const [element, handle] = [this.element, this.#handle];
    const ticks = [0, 0.5, 1].flatMap((share) =>
      ["up", "across"].map((axis) => {
        const tick = el("span", { class: `roc-tick ${axis}`, "aria-hidden": "true" }, percent(share));
        place(tick, axis === "up" ? [0, share] : [share, 0]);
        return tick;
      }),
    );
    element.prepend(...ticks, el("span", { class: "roc-chance" }, t("roc.chance")));
    // A finger that starts anywhere but on the handle may be scrolling, so only its tap counts.
    element.addEventListener("click", (event) => event.target !== handle && this.#goNear(event));
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || (event.pointerType === "touch" && event.target !== handle)) return;
      event.preventDefault();
      handle.focus({ preventScroll: true });
      handle.setPointerCapture(event.pointerId);
      if (event.target !== handle) this.#goNear(event);
    });
    handle.addEventListener("pointermove", (event) => handle.hasPointerCapture(event.pointerId) && this.#goNear(event));
    handle.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key in MOVES) this.#step(MOVES[event.key] * (event.shiftKey ? 10 : 1));
      else if (event.key === "0") onChange(0);
      else return;
      event.preventDefault();
    });
  }

  /** @param {Curves} curves */
  show(curves) {
    this.#curves = curves;
    const { train, test } = curves;
    const [chance, area] = [
      [train.stops[0], { fpr: 1, tpr: 1 }],
      [...train.stops, { fpr: 1, tpr: 0 }],
    ];
    fill(this.#lines, drawing({ area, chance, test: test?.stops ?? [], train: train.stops }));
  }

  /** @param {import("../../state/types.js").Report} report Of the model on the screen. */
  mark({ train, test }) {
    this.#handle.hidden = !this.#curves;
    this.#testMark.hidden = !this.#curves?.test || !test;
    if (test) place(this.#testMark, ratesOf(test));
    const [fpr, tpr] = ratesOf(train);
    place(this.#handle, [fpr, tpr]);
    this.#handle.ariaValueNow = String(Math.round(50 * (fpr + tpr)));
    this.#handle.ariaValueText = t("roc.handle.value", { tpr: percent(tpr), fpr: percent(fpr) });
  }

  /** @param {MouseEvent} event */
  #goNear({ clientX, clientY }) {
    const { left, bottom, width, height } = this.element.getBoundingClientRect();
    const stops = this.#curves?.train.stops ?? [];
    const distances = stops.map(({ fpr, tpr }) =>
      Math.hypot(left + fpr * width - clientX, bottom - tpr * height - clientY),
    );
    if (stops.length > 0) this.#onChange(stops[distances.indexOf(Math.min(...distances))].threshold);
  }

  /** @param {number} by Stops. */
  #step(by) {
    const stops = this.#curves?.train.stops ?? [];
    const [now, shown] = [this.#store.scene.machine?.threshold ?? 0, this.#store.shown];
    // The threshold may differ from a stop's and still put the model there, which would waste the press.
    const [fpr, tpr] = shown?.scene === this.#store.scene ? ratesOf(shown.picture.report.train) : [];
    const others = stops.filter((stop) => stop.fpr !== fpr || stop.tpr !== tpr).map(({ threshold }) => threshold);
    const ahead = by > 0 ? others.filter((value) => value < now) : others.filter((value) => value > now).reverse();
    if (ahead.length > 0) this.#onChange(ahead[Math.min(Math.abs(by), ahead.length) - 1]);
  }
}
