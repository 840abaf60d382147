/** @import { App } from "../app.js" */
/** @import { Options, Scene, Vec3 } from "../../state/types.js" */

import { t } from "../../state/boot.js";
import { hasScope } from "../../state/options.js";
import { lacksClass } from "../../state/points.js";
import { FileError, readSceneFile } from "../../state/scene-file.js";

/** @type {Vec3[]} Stands in for an unfinished drawing while the server judges the rest of its scene. */
const TWO_POINTS = [
  [0, 0, -1],
  [1, 1, 1],
];

/**
 * Whether a file is meant as a scene, not as a table.
 * @param {File} file
 */
export async function isSceneFile(file) {
  return /\.json$/i.test(file.name) || /^\s*\{\s*"/.test(await file.slice(0, 200).text());
}

/**
 * Reads a scene file and has the server check it. It rejects with an Error whose message is fit to show.
 * @param {App} app
 * @param {File} file
 * @returns {Promise<{scene: Scene, options: Partial<Options>}>} The options are changes to the present ones.
 */
export async function openSceneFile({ store, trainer }, file) {
  const { scene, options } = read(await file.text());
  const data = lacksClass(scene.data) ? { ...scene.data, points: TWO_POINTS } : scene.data;
  await trainer.ask("points", {}, { ...scene, data });
  // The page keeps its language, which only a reload could change.
  const names = Object.keys({ ...store.options, ...options }).filter(
    (name) => name !== "lang" && !hasScope(name, "screen"),
  );
  const given = new Map(Object.entries(options));
  return { scene, options: Object.fromEntries(names.map((name) => [name, given.get(name)])) };
}

/** @param {string} text */
function read(text) {
  try {
    return readSceneFile(text);
  } catch (error) {
    throw error instanceof FileError ? new Error(t(error.message, error.values)) : error;
  }
}
