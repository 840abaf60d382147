/** @import { App } from "../app.js" */
/** @import { Options, Scene } from "../../state/types.js" */

import { hasScope } from "../../state/options.js";
import { isOwnData } from "../../state/points.js";
import { readSceneFile } from "../../state/scene-file.js";

/**
 * Whether a file is meant as a scene: JSON that holds no records. One that is cut short counts, so as to be told so.
 * @param {File} file
 */
export async function isSceneFile(file) {
  const text = await file.text();
  if (!/^\s*\{\s*["}]/.test(text)) return /\.json$/i.test(file.name) && !/^\s*\[\s*[[{]/.test(text);
  try {
    const object = JSON.parse(text);
    return (
      "scene" in object || !Object.values(object).some((list) => Array.isArray(list) && list[0]?.constructor === Object)
    );
  } catch {
    // JSON Lines: a whole object on the first line, and then another.
    return !/^\s*\{.*\}\s*\{/.test(text);
  }
}

/**
 * Reads a scene file and has the server check it. It rejects with an Error whose message is fit to show.
 * @param {App} app
 * @param {File} file
 * @returns {Promise<{scene: Scene, options: Partial<Options>}>} The options are changes to the present ones.
 */
export async function openSceneFile({ store, trainer }, file) {
  const { scene: given, options } = readSceneFile(await file.text());
  const { data } = given;
  // The server judges the rest of a scene whose drawing has hardly begun, on two points that stand in for it.
  const begun = isOwnData(data) && data.points.length < 2;
  const standIn = begun && Array(2).fill(data.points[0] ?? data.test?.[0] ?? [0, 0, 1]);
  /** @type {Scene} */
  const scene = await trainer.ask("scene", {}, standIn ? { ...given, data: { ...data, points: standIn } } : given);
  if (begun) scene.data.points = data.points;
  // The page keeps its language, which only a reload could change.
  const names = Object.keys({ ...store.options, ...options }).filter(
    (name) => name !== "lang" && !hasScope(name, "screen"),
  );
  const values = new Map(Object.entries(options));
  return { scene, options: Object.fromEntries(names.map((name) => [name, values.get(name)])) };
}
