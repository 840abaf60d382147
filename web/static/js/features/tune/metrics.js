/** @import { Cell } from "./grid.js" */

/**
 * @typedef {object} Metric One way of reading the cells.
 * @property {(cell: Cell, points: number) => number} share From 0 to 1.
 * @property {(share: number, points: number) => string} label
 * @property {number[]} steps The shares at which the shade deepens. They are fixed, so that shades can be compared.
 * @property {string} unit
 */

const accuracy = {
  label: (/** @type {number} */ share) => String(share < 1 ? Math.min(99, Math.round(100 * share)) : 100),
  steps: [0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98],
  unit: "%",
};

/** @type {Record<string, Metric>} By the value of the option `metric`. */
export const METRICS = {
  validation: { ...accuracy, share: (cell) => cell.validation },
  training: { ...accuracy, share: (cell) => cell.training },
  support: {
    share: (cell, points) => cell.supportVectors / points,
    label: (share, points) => String(Math.ceil(share * points - 1e-9)),
    steps: [0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9],
    unit: "",
  },
};

/**
 * The shade of a share, from 0 up. It follows the label, so that cells which read alike look alike.
 * @param {Metric} metric
 * @param {number} share
 * @param {number} points
 */
export function shadeOf({ steps, label }, share, points) {
  return steps.filter((step) => Number(label(step, points)) <= Number(label(share, points))).length;
}
