/** @import { App } from "../main.js" */
/** @import { Options, Scene, Vec3 } from "../core/types.js" */
import { boot, t } from "../core/boot.js";
import { LOCAL_OPTIONS } from "../core/options.js";
import { lacksClass } from "../own/points.js";
import { FileError, readSceneFile } from "./scene-file.js";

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
  const staying = [...LOCAL_OPTIONS, "lang"];
  const names = Object.keys({ ...store.options, ...options }).filter((name) => !staying.includes(name));
  const given = new Map(Object.entries(options));
  return { scene, options: Object.fromEntries(names.map((name) => [name, given.get(name)])) };
}

/** @param {string} text */
function read(text) {
  try {
    return readSceneFile(text, boot.tables);
  } catch (error) {
    throw error instanceof FileError ? new Error(t(error.message, error.values)) : error;
  }
}
