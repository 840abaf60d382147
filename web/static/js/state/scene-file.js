/** @import { State } from "./types.js" */
import { boot, t } from "./boot.js";
import { readOptions, versionOf } from "./link.js";
import { hasScope, pick } from "./options.js";

const { tables } = boot;
const FORMAT = "kernelscope";

/**
 * A state as others get it.
 * @param {State} state
 * @returns {State}
 */
export function travelling({ scene, options }) {
  return { scene, options: pick(options, (name) => !hasScope(name, "screen")) };
}

/** @param {State} state */
export function writeSceneFile(state) {
  return `${JSON.stringify({ format: FORMAT, version: versionOf(state), ...travelling(state) })}\n`;
}

/**
 * Unwraps a scene file, a request to the API or a bare scene. The scene is the service's to judge and to complete.
 * It throws an Error whose message is fit to show.
 * @param {string} text
 * @returns {State}
 */
export function readSceneFile(text) {
  const file = parse(text);
  const bare =
    !isObject(file?.scene) && [...Object.keys(tables.scene), "machine"].some((field) => file?.[field] !== undefined);
  if (file?.format === FORMAT && file.version > tables.limits.version) throw new Error(t("file.newer"));
  if ((file?.format ?? FORMAT) !== FORMAT || !(bare || isObject(file?.scene))) throw new Error(t("file.foreign"));
  const { version = 1, options: given, scene = file } = file;
  const options = given ?? {};
  const texts = isObject(options) && Object.values(options).every((value) => typeof value === "string");
  const fault = !(Number.isInteger(version) && version >= 1 && version <= tables.limits.version)
    ? "version"
    : !texts && "options";
  if (fault) throw new Error(t("file.field", { field: fault }));
  return travelling({ scene, options: readOptions(Object.entries(options)) });
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(t("file.json"));
  }
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
