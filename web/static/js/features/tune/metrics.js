/** @import { Cell, Landscape } from "./grid.js" */
import { number, percent } from "../../state/format.js";

/**
 * @typedef {object} Metric One way of reading the cells.
 * @property {(cell: Cell) => number | undefined} value
 * @property {(value: number) => string} label As it fits in a cell, in the unit.
 * @property {(value: number) => string} text In full.
 * @property {number} full The value that fills a bar.
 * @property {number[]} steps The values at which the shade deepens. They are fixed, so that shades can be compared.
 * @property {string} unit
 */

const ACCURACY = {
  label: (/** @type {number} */ share) => String(share < 1 ? Math.min(99, Math.round(100 * share)) : 100),
  text: percent,
  full: 1,
  steps: [0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98],
  unit: "%",
};

/** @param {number} deviation The error of always answering the mean, against which others are shaded. */
function errorScale(deviation) {
  const unit = deviation >= 0.1 && deviation < 100 ? 1 : 10 ** Math.floor(Math.log10(deviation));
  /** @param {number} error */
  const label = (error) => {
    const units = Number((error / unit).toPrecision(2));
    if (units >= 1000) return "999+";
    return units.toFixed(units >= 10 ? 0 : units >= 1 ? 1 : units >= 0.1 ? 2 : 3).replace(/^0/, "");
  };
  const steps = [0.9, 0.7, 0.5, 0.35, 0.25, 0.15, 0.08].map((share) => share * deviation);
  return { label, text: number, full: deviation, steps, unit: unit === 1 ? "" : `×${number(unit)}` };
}

/**
 * A landscape's metrics, by the value of the option `metric`.
 * @param {Pick<Landscape, "deviation" | "used" | "testUsed">} landscape
 * @param {boolean} [dense] Whether the model depends on every point, whatever its settings.
 * @returns {Record<string, Metric>}
 */
export function metricsOf({ deviation, used, testUsed }, dense) {
  const scale = deviation ? errorScale(deviation) : ACCURACY;
  const steps = [5, 10, 20, 30, 50, 70, 90].map((part) => Math.ceil((part * used) / 100));
  const count = { label: String, text: String, full: used, steps, unit: "" };
  return {
    validation: { ...scale, value: (cell) => cell.validation },
    training: { ...scale, value: (cell) => cell.training },
    ...(testUsed > 0 && { test: { ...scale, value: (cell) => cell.test } }),
    ...(!dense && { support: { ...count, value: (cell) => cell.supportVectors } }),
  };
}

/**
 * The shade of a value, from 0 up. It follows the label, so that cells which read alike look alike.
 * @param {Metric} metric
 * @param {number} value
 */
export function shadeOf({ steps, label }, value) {
  const read = (/** @type {number} */ any) => Number.parseFloat(label(any)) * (steps[0] > steps[6] ? -1 : 1);
  return steps.filter((step) => read(step) <= read(value)).length;
}
