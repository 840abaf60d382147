/** @import { Data, Kernel, Scene, State } from "./types.js" */
import { boot } from "./boot.js";
import { arePoints, defaultKernel, familyOf, NAMES, readOptions, versionOf } from "./link.js";
import { hasScope, pick } from "./options.js";
import { same } from "./same.js";

const { tables } = boot;
const FORMAT = "kernelscope";

/** A file that cannot be opened. Its message is a key of the catalogue, and `values` fill that in. */
export class FileError extends Error {
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   */
  constructor(key, values = {}) {
    super(key);
    this.values = values;
  }
}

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
  return `${JSON.stringify({ format: FORMAT, version: versionOf(state.scene), ...travelling(state) })}\n`;
}

/**
 * Reads a scene file, a request to the API or a bare scene, and fills in the defaults. It checks the shape; names
 * and ranges are the server's to judge.
 * @param {string} text
 * @returns {State}
 */
export function readSceneFile(text) {
  const file = parse(text);
  if (!isObject(file) || (file.format ?? FORMAT) !== FORMAT) throw new FileError("file.foreign");
  if (typeof file.version === "number" && file.version > tables.limits.version) throw new FileError("file.newer");
  if (!Number.isInteger(file.version ?? 1) || file.version < 1) throw new FileError("file.field", { field: "version" });
  const scene = "scene" in file ? file.scene : file;
  if (!("scene" in file) && !Object.keys(tables.scene).some((field) => field in file)) {
    throw new FileError("file.foreign");
  }
  const options = Object.entries(object("options", file.options ?? {}));
  if (options.some(([, value]) => typeof value !== "string")) throw new FileError("file.field", { field: "options" });
  return travelling({ scene: readScene(scene), options: readOptions(options) });
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new FileError("file.json");
  }
}

/**
 * @param {unknown} given
 * @returns {Scene}
 */
function readScene(given) {
  const parts = { data: {}, kernel: {}, machine: {} };
  const { data, kernel, machine, ...settings } = filled("scene", given, { ...tables.scene, ...parts });
  if (!same({ name: tables.machine, ...machine }, { name: tables.machine }))
    throw new FileError("file.field", { field: "machine" });
  return { ...settings, data: readData(data), kernel: readKernel(kernel) };
}

/**
 * @param {Data} given
 * @returns {Data}
 */
function readData(given) {
  if (!("points" in given)) {
    const name = given.name ?? tables.scene.data.name;
    const defaults = tables.datasets.find((dataset) => dataset.name === name);
    if (!defaults) throw new FileError("file.field", { field: "data.name" });
    return filled("data", given, defaults);
  }
  const { points, names } = filled("data", given, { points: [], names: {} });
  if (!arePoints(points)) throw new FileError("file.points", { limit: tables.limits.points });
  filled("data.names", names, Object.fromEntries(NAMES.map((name) => [name, ""])));
  return Object.keys(names).length > 0 ? { points, names } : { points };
}

/**
 * @param {Partial<Kernel>} given
 */
function readKernel(given) {
  const family = familyOf(given.name ?? tables.scene.kernel.name);
  if (!family) throw new FileError("file.field", { field: "kernel.name" });
  const kernel = filled("kernel", given, defaultKernel(family.name));
  const sound = !kernel.map || (kernel.map.length === 3 && kernel.map.every((part) => typeof part === "string"));
  if (!sound) throw new FileError("file.field", { field: "kernel.map" });
  return kernel;
}

/**
 * An object over its defaults, which also say what fields it may have and of what types.
 * @template {Record<string, any>} Shape
 * @param {string} path
 * @param {unknown} given
 * @param {Shape} defaults
 * @returns {Shape}
 */
function filled(path, given, defaults) {
  /** @param {unknown} value */
  const typeOf = (value) => Object.prototype.toString.call(value);
  const fields = object(path, given);
  for (const [name, value] of Object.entries(fields)) {
    const fits = Object.hasOwn(defaults, name) && typeOf(value) === typeOf(defaults[name]);
    if (!fits || Math.abs(typeof value === "number" ? value : 0) === Infinity) {
      throw new FileError("file.field", { field: `${path}.${name.slice(0, 40)}` });
    }
  }
  return { ...defaults, ...fields };
}

/**
 * @param {string} field
 * @param {unknown} value
 */
function object(field, value) {
  if (!isObject(value)) throw new FileError("file.field", { field });
  return value;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
