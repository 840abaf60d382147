/** @import { Kernel, State } from "./types.js" */
import { boot } from "./boot.js";
import { readValue } from "./format.js";

const { tables } = boot;

/** The fields of a link that describe its kernel. */
export const KERNEL_FIELDS = [
  "kernel",
  "map",
  ...tables.families.flatMap((family) => family.params?.map((p) => p.name) ?? []),
];

/** @param {string} name */
export const familyOf = (name) => tables.families.find((family) => family.name === name);

/**
 * @param {string} name
 * @returns {Kernel}
 */
export function defaultKernel(name) {
  const { params = [], map } = familyOf(name) ?? {};
  return { name, ...(map && { map }), ...Object.fromEntries(params.map((param) => [param.name, param.default])) };
}

/** @param {Kernel} kernel */
export const kernelFields = ({ name, map, ...params }) => ({ kernel: name, map: map?.join(","), ...params });

/** @param {URLSearchParams} query */
export function readKernel(query) {
  const kernel = defaultKernel(query.get("kernel") ?? tables.scene.kernel.name);
  for (const name of Object.keys(kernel)) {
    if (name === "name" || !query.has(name)) continue;
    kernel[name] = name === "map" ? query.getAll(name).join(",").split(",") : readValue(query.get(name));
  }
  return kernel;
}

/**
 * The oldest format of links and scene files that can hold a state's kernels.
 * @param {State} state
 */
export const kernelsVersion = ({ scene, options }) =>
  Math.max(...[scene.kernel.name, options.pin?.split(";")[0] ?? ""].map((name) => familyOf(name)?.since ?? 1));
