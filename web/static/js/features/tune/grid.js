/** @import { Scene, Settings, Words } from "../../state/types.js" */

/**
 * @typedef {object} Cell Only one that is scored has figures, and one that is yet to come has no state.
 * @property {"scored" | "unconverged" | "failed"} [state]
 * @property {Words} [refusal] Why it failed.
 * @property {number} validation An accuracy or, in a regression, an error. So are the next two.
 * @property {number} training
 * @property {number} [test]
 * @property {number} supportVectors
 *
 * @typedef {{name: string, values: number[], log?: boolean}} Axis A parameter's values, rising.
 *
 * @typedef {object} Landscape
 * @property {Axis} [rows] The kernel's parameter. Without one there is one row.
 * @property {Axis} [columns] C, or the machine's parameter. Under the hard margin there is one column.
 * @property {Cell[]} cells Row by row.
 * @property {number} [best]
 * @property {number} [deviation] That of y, if this is a regression.
 * @property {number} used How many of the points.
 * @property {number} total
 * @property {number} testUsed
 * @property {number} testTotal
 */

/** @param {Landscape} landscape */
export const columnCount = ({ columns }) => columns?.values.length ?? 1;

/**
 * The values of a cell's row and column, by name. An axis that is absent gives none.
 * @param {Landscape} landscape
 * @param {number} index
 * @returns {Record<string, number>[]}
 */
export function valuesAt(landscape, index) {
  const [{ rows, columns }, count] = [landscape, columnCount(landscape)];
  return [
    rows ? { [rows.name]: rows.values[Math.floor(index / count)] } : {},
    columns ? { [columns.name]: columns.values[index % count] } : {},
  ];
}

/**
 * The settings of a cell.
 * @param {Landscape} landscape
 * @param {number} index
 * @param {Scene} scene Gives those that the landscape does not vary.
 * @returns {Settings}
 */
export function settingsAt(landscape, index, scene) {
  const [row, { C = scene.C, ...own }] = valuesAt(landscape, index);
  const { kernel, machine, standardize } = scene;
  return { kernel: { ...kernel, ...row }, ...(machine && { machine: { ...machine, ...own } }), C, standardize };
}

/**
 * Where a value falls on an axis, as an index with a fraction. One beyond it is put at the nearer end.
 * @param {number} value
 * @param {Omit<Axis, "name">} axis
 */
export function placeAmong(value, { values, log }) {
  const above = values.findIndex((other) => other >= value);
  if (above <= 0) return { at: above < 0 ? values.length - 1 : 0, beyond: value !== values[0] };
  const [low, here, high] = [values[above - 1], value, values[above]].map(log ? Math.log : Number);
  return { at: above - 1 + (here - low) / (high - low), beyond: false };
}

/**
 * What a scene's landscape depends on: neither C nor the parameters that it varies.
 * @param {Scene} scene
 * @param {string} [row] The kernel's.
 * @param {string} [column] The machine's.
 */
export function groundsOf({ data, kernel, machine, standardize }, row = "", column = "") {
  return { data, kernel: { ...kernel, [row]: null }, machine: { ...machine, [column]: null }, standardize };
}
