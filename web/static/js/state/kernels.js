/** @import { Kernel, State } from "./types.js" */
import { boot } from "./boot.js";
import { readValue } from "./format.js";

const { tables } = boot;

/** The version that brought γ for the RBF and the polynomial, and maps of other than three formulas. */
const ADDITIONS_SINCE = 2;

/** The fields of a link that describe its kernel. */
export const KERNEL_FIELDS = [
  "kernel",
  "map",
  "k",
  ...tables.families.flatMap((family) => family.params?.map((p) => p.name) ?? []),
];

/** @param {string} name */
export const familyOf = (name) => tables.families.find((family) => family.name === name);

/**
 * The parameters and the notation that a kernel is stated in.
 * @param {Kernel} kernel
 */
export function formOf(kernel) {
  const family = familyOf(kernel.name);
  return ("gamma" in kernel && family?.byGamma) || family;
}

/**
 * @param {string} name
 * @returns {Kernel}
 */
export function defaultKernel(name) {
  const { params = [], map, k } = familyOf(name) ?? {};
  const numbers = Object.fromEntries(params.map((param) => [param.name, param.default]));
  return { name, ...(map && { map }), ...(k && { k }), ...numbers };
}

/**
 * A kernel with one parameter changed. The RBF keeps only one of σ and γ, and the polynomial no γ of 1.
 * @param {Kernel} kernel
 * @param {string} name
 * @param {number} value
 * @returns {Kernel}
 */
export function withParam(kernel, name, value) {
  const changed = { ...kernel, [name]: value };
  if (kernel.name === "rbf") delete changed[name === "gamma" ? "sigma" : "gamma"];
  if (kernel.name === "poly" && changed.gamma === 1) delete changed.gamma;
  return changed;
}

/**
 * A kernel's numbers, with those that follow from the ones it gives.
 * @param {Kernel} kernel
 * @returns {Record<string, number>}
 */
export function numbersOf({ name, map: _, k: __, ...given }) {
  if (name === "rbf") return { sigma: Math.sqrt(0.5 / given.gamma), gamma: 0.5 / given.sigma ** 2, ...given };
  return name === "poly" ? { gamma: 1, ...given } : given;
}

/** @param {Kernel} kernel */
export const kernelFields = ({ name, map, ...params }) => ({ kernel: name, map: map?.join(","), ...params });

/**
 * Reads a kernel from its fields. Values are not judged here: the server does that, and names the cause.
 * @param {string} name
 * @param {(field: string) => string | null} textOf
 */
export function kernelFrom(name, textOf) {
  const kernel = defaultKernel(name);
  const byGamma = familyOf(name)?.byGamma && textOf("gamma") !== null;
  for (const field of [...Object.keys(kernel), ...(byGamma ? ["gamma"] : [])]) {
    const text = field === "name" ? null : textOf(field);
    if (text !== null) kernel[field] = field === "map" ? text.split(",") : field === "k" ? text : readValue(text);
  }
  return byGamma && textOf("sigma") === null ? withParam(kernel, "gamma", kernel.gamma) : kernel;
}

/** @param {URLSearchParams} query */
export const readKernel = (query) =>
  kernelFrom(query.get("kernel") ?? tables.scene.kernel.name, (field) =>
    field === "map" && query.has(field) ? query.getAll(field).join(",") : query.get(field),
  );

/** @param {Kernel} kernel */
export const writeKernel = ({ name, ...params }) => [name, ...Object.entries(params)].join(";");

/** @param {string} text As writeKernel wrote it, perhaps with more fields. */
export function readWrittenKernel(text) {
  const [name, ...parts] = text.split(";");
  return kernelFrom(name, (field) => parts.findLast((p) => p.startsWith(`${field},`))?.slice(field.length + 1) ?? null);
}

/**
 * The oldest format of links and scene files that can hold a state's kernels.
 * @param {State} state
 */
export function kernelsVersion({ scene, options }) {
  const drawn = [scene.kernel, readWrittenKernel(options.pin ?? "")];
  // A release that lacks a family ignores what is kept of it.
  const kept = options.kernels?.split("|").map(readWrittenKernel) ?? [];
  /** @param {Kernel} kernel */
  const hasAddition = (kernel) => formOf(kernel) !== familyOf(kernel.name) || (kernel.map?.length ?? 3) !== 3;
  return Math.max(
    [...drawn, ...kept].some(hasAddition) ? ADDITIONS_SINCE : 1,
    ...drawn.map(({ name }) => familyOf(name)?.since ?? 1),
  );
}
