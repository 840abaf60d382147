/** @import { Bounds, Data, Options, Scene, State } from "./types.js" */
import { boot } from "./boot.js";
import { cardVersion } from "./cards.js";
import { readFlag, readValue } from "./format.js";
import { KERNEL_FIELDS, kernelFields, kernelsVersion, readKernel } from "./kernels.js";
import { dataFields, dataVersion, fragmentsOf, readData } from "./link-data.js";
import { LinkError, pairs } from "./link-fields.js";

import { MACHINE_FIELDS, machineFields, machinesVersion, readMachine } from "./machines.js";

export { LinkError };

const { tables } = boot;
const { limits } = tables;

const SCENE_FIELDS = ["v", "data", "n", "noise", "seed", "C", "standardize"];

/**
 * Writes a state as a query and a fragment. If its points do not fit, they are left out and `whole` is false.
 * @param {State} state
 */
export function writeLink({ scene, options }) {
  /** @param {number} v */
  const query = (v) =>
    `?${pairs({
      ...dataFields(scene.data),
      ...kernelFields(scene.kernel),
      ...machineFields(scene.machine),
      C: scene.C,
      standardize: scene.standardize || undefined,
      ...options,
      v,
    })}`;
  const version = versionOf({ scene, options });
  const bare = query(version);
  if (!scene.data.points) return { text: bare, whole: true };
  for (const { since, fragment } of fragmentsOf(scene.data)) {
    const text = `${query(Math.max(since, version))}#${fragment}`;
    if (text.length <= limits.link) return { text, whole: true };
  }
  return { text: bare, whole: false };
}

/**
 * Reads a state from a link. Values are not judged here: the server does that, and names the cause.
 * @param {{search: string, hash: string}} link
 * @param {Data} [kept] The points of a link that was too short to hold them.
 * @returns {State}
 */
export function readLink({ search, hash }, kept) {
  const query = new URLSearchParams(search.replace(/(?<=[?&](?:map|k)=)[^&]*/g, keepPlusSigns));
  if (Number(query.get("v")) > limits.version) throw new LinkError("link.version");
  const machine = readMachine((field) => query.get(field));
  /** @type {Scene} */
  const scene = {
    data: readData(query, hash, kept),
    kernel: readKernel(query),
    ...(machine && { machine }),
    C: readValue(query.get("C"), tables.scene.C),
    standardize: readFlag(query.get("standardize")),
  };
  return { scene, options: readOptions([...query]) };
}

/**
 * The options among some fields.
 * @param {[string, string][]} fields
 * @returns {Options}
 */
export function readOptions(fields) {
  const taken = [...SCENE_FIELDS, ...KERNEL_FIELDS, ...MACHINE_FIELDS];
  return Object.fromEntries(fields.filter(([name]) => !taken.includes(name)));
}

/**
 * The bounds that the option `window` gives, if they can be drawn.
 * @param {string | undefined} text
 */
export function readWindow(text) {
  const bounds = /** @type {Bounds} */ (text?.split(",").map(Number) ?? []);
  /** @type {(low: number, high: number) => boolean} */
  const spans = (low, high) => high - low >= Math.max(1 / limits.coordinate, 1e-12 * Math.abs(low));
  const sound = bounds.length === 4 && bounds.every((bound) => Math.abs(bound) <= 4 * limits.coordinate);
  return sound && spans(bounds[0], bounds[1]) && spans(bounds[2], bounds[3]) ? bounds : null;
}

/**
 * In a formula typed into an address, + adds. In one that a library encoded, it is a space.
 * @param {string} raw
 */
function keepPlusSigns(raw) {
  return /%2[BC]|\+(\*|%2[AF]|%5E)\+/i.test(raw) ? raw : raw.replaceAll("+", "%2B");
}

/**
 * The oldest format of links and scene files that can hold a state.
 * @param {State} state
 */
export const versionOf = (state) =>
  Math.max(kernelsVersion(state), dataVersion(state.scene.data), machinesVersion(state), cardVersion(state));
