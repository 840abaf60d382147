/** @import { Bounds } from "../../state/types.js" */
import { t } from "../../state/boot.js";
import { formula, number } from "../../state/format.js";

/** @typedef {{at: [number, number], scaled: [number, number]}} Spot A point in the user's units and the kernel's. */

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

/** @param {string} source A feature's formula, whose weight is rounded unless it is the root of a small whole number. */
export function featureName(source) {
  /** @type {(whole: string, share: string) => string} */
  const weight = (whole, share) =>
    /^\d{1,6}$/.test(share) && Math.sqrt(+share) % 1 ? whole : number(Math.sqrt(+share));
  return formula(source.replace(/^sqrt\(([\d.e+-]+)\)/, weight));
}

/** @param {number} whole */
export const subscript = (whole) => String(whole).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
