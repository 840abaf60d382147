/** @import { Bounds } from "../core/types.js" */
import { t } from "../core/boot.js";
import { number } from "../core/format.js";

/** @typedef {{at: [number, number], scaled: [number, number]}} Spot A point in the user's units and the kernel's. */

/**
 * An option's numbers, or null unless it has just so many.
 * @param {string | undefined} option
 * @param {number} count
 */
export function numbersIn(option, count) {
  const values = option?.split(",").map((part) => (part.trim() ? Number(part) : Number.NaN));
  return values?.length === count && values.every(Number.isFinite) ? values : null;
}

/**
 * An option's whole numbers from 0 up, or null unless it has just so many.
 * @param {string | undefined} option
 * @param {number} count
 */
export function countsIn(option, count) {
  const values = numbersIn(option, count);
  return values?.every((value) => Number.isSafeInteger(value) && value >= 0) ? values : null;
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {number[]} values */
export const tuple = (values) => `(${values.map((value) => number(value)).join(", ")})`;

/**
 * A point in the user's units, with enough digits to place it in the window.
 * @param {number[]} at
 * @param {Bounds} window
 */
export function coordinates(at, window) {
  const parts = at.map((value, axis) => {
    const span = window[2 * axis + 1] - window[2 * axis];
    return number(value, clamp(3 + Math.ceil(Math.log10(Math.abs(value) / span)), 3, 17));
  });
  return `(${parts.join(", ")})`;
}

/**
 * Points are counted from 1 for people, and from 0 in links.
 * @param {number} index
 */
export const pointName = (index) => t("linked.point", { index: index + 1 });
