/** @import { Scene, Settings } from "../../state/types.js" */

/**
 * @typedef {object} Cell Only one that is scored has figures, and one that is yet to come has no state.
 * @property {"scored" | "unconverged" | "failed"} [state]
 * @property {number} validation
 * @property {number} training
 * @property {number} supportVectors
 *
 * @typedef {object} Landscape
 * @property {string} [param] The kernel's parameter that varies by row. Without one there is one row.
 * @property {number[]} [values] Its values, rising.
 * @property {number[]} penalties
 * @property {Cell[]} cells Row by row.
 * @property {number} [best]
 * @property {number} used How many of the points.
 * @property {number} total
 */

/**
 * The settings of a cell.
 * @param {Landscape} landscape
 * @param {number} index
 * @param {Scene} scene Gives those that the landscape does not vary.
 * @returns {Settings}
 */
export function settingsAt({ param, values, penalties }, index, { kernel, standardize }) {
  const varied = param && values ? { [param]: values[Math.floor(index / penalties.length)] } : {};
  return { kernel: { ...kernel, ...varied }, C: penalties[index % penalties.length], standardize };
}

/**
 * Where a value falls among rising ones, as an index with a fraction. One beyond them is put at the nearer end.
 * @param {number} value
 * @param {number[]} values
 * @param {boolean} [log]
 */
export function placeAmong(value, values, log) {
  const above = values.findIndex((other) => other >= value);
  if (above <= 0) return { at: above < 0 ? values.length - 1 : 0, beyond: value !== values[0] };
  const [low, here, high] = [values[above - 1], value, values[above]].map(log ? Math.log : Number);
  return { at: above - 1 + (here - low) / (high - low), beyond: false };
}

/**
 * What a scene's landscape depends on: neither C nor the parameter that it varies.
 * @param {Scene} scene
 * @param {string} [param]
 */
export function groundsOf({ data, kernel, standardize }, param = "") {
  return { data, kernel: { ...kernel, [param]: null }, standardize };
}
