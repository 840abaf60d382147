/** @import { Bounds, Data, Options, Scene, State, Vec3 } from "./types.js" */
import { boot } from "./boot.js";
import { readValue } from "./format.js";
import { KERNEL_FIELDS, kernelFields, kernelsVersion, readKernel } from "./kernels.js";
import { packPoints, unpackPoints } from "./packing.js";

const { tables } = boot;
const { limits } = tables;

/** What `data` says in a link whose points are in its fragment, which never reaches a server. */
const OWN = "own";
const NAMES = /** @type {const} */ (["x", "y", "negative", "positive"]);
const SCENE_FIELDS = ["v", "data", "n", "noise", "seed", "C", "standardize"];
/** The version that brought packed points, and the fewest characters that one takes. */
const PACKED_SINCE = 2;
const SHORTEST_POINT = 3;

/** A link that cannot be opened. Its message is a key of the catalogue. */
export class LinkError extends Error {}

/**
 * Writes a state as a query and a fragment. If its points do not fit, they are left out and `whole` is false.
 * @param {State} state
 */
export function writeLink({ scene, options }) {
  const { points, names, name, n, noise, seed } = scene.data;
  /** @param {number} v */
  const query = (v) =>
    `?${pairs({
      ...(points ? { data: OWN, n: points.length } : { data: name, n, noise, seed }),
      ...kernelFields(scene.kernel),
      C: scene.C,
      standardize: scene.standardize || undefined,
      ...options,
      v,
    })}`;
  const version = versionOf({ scene, options });
  const bare = query(version);
  if (!points) return { text: bare, whole: true };
  // The plain form goes first, since people and the first release can read it.
  const forms = [
    () => `${bare}#${pairs({ ...names, points: points.join(";") })}`,
    () => `${query(Math.max(PACKED_SINCE, version))}#${pairs({ ...names, packed: packPoints(points) })}`,
  ];
  for (const form of points.length * SHORTEST_POINT > limits.link ? [] : forms) {
    const text = form();
    if (text.length <= limits.link) return { text, whole: true };
  }
  return { text: bare, whole: false };
}

/** @param {Record<string, unknown>} fields */
function pairs(fields) {
  const entries = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  // Commas and semicolons are legal as they are, and keep a link short and readable.
  return new URLSearchParams(entries).toString().replaceAll("+", "%20").replaceAll("%2C", ",").replaceAll("%3B", ";");
}

/**
 * Reads a state from a link. Values are not judged here: the server does that, and names the cause.
 * @param {{search: string, hash: string}} link
 * @param {Data} [kept] The points of a link that was too short to hold them.
 * @returns {State}
 */
export function readLink({ search, hash }, kept) {
  const query = new URLSearchParams(search.replace(/(?<=[?&]map=)[^&]*/g, keepPlusSigns));
  if (Number(query.get("v")) > limits.version) throw new LinkError("link.version");
  /** @type {Scene} */
  const scene = {
    data: query.get("data") === OWN ? (kept ?? readPoints(query, hash)) : readDataset(query),
    kernel: readKernel(query),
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
  const taken = [...SCENE_FIELDS, ...KERNEL_FIELDS];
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
 * Whether a value is a list of points that a scene can hold.
 * @param {unknown} points
 * @returns {points is Vec3[]}
 */
export function arePoints(points) {
  /** @param {unknown} value */
  const isCoordinate = (value) => typeof value === "number" && Math.abs(value) <= limits.coordinate;
  /** @param {unknown} row */
  const isPoint = (row) => Array.isArray(row) && row.length === 3 && row.every(isCoordinate) && Math.abs(row[2]) === 1;
  return Array.isArray(points) && points.length <= limits.points && points.every(isPoint);
}

/**
 * In a formula typed into an address, + adds. In one that a library encoded, it is a space.
 * @param {string} raw
 */
function keepPlusSigns(raw) {
  return /%2[BC]/i.test(raw) ? raw : raw.replaceAll("+", "%2B");
}

/**
 * @param {string | null} text
 * @returns {any}
 */
function readFlag(text) {
  if (text === null || /^(false|0)$/i.test(text)) return false;
  return /^(true|1)$/i.test(text) || text;
}

/**
 * @param {URLSearchParams} query
 * @returns {Data}
 */
function readDataset(query) {
  const name = query.get("data") ?? tables.scene.data.name;
  const defaults = tables.datasets.find((dataset) => dataset.name === name);
  if (defaults?.n === undefined) return { name };
  const [n, noise, seed] = /** @type {const} */ (["n", "noise", "seed"]).map((f) =>
    readValue(query.get(f), defaults[f]),
  );
  return { name, n, noise, seed };
}

/**
 * @param {URLSearchParams} query
 * @param {string} hash
 * @returns {Data}
 */
function readPoints(query, hash) {
  const fragment = new URLSearchParams(hash.slice(1));
  const [plain, packed] = [fragment.get("points"), fragment.get("packed")];
  // A link that ends among its names has been cut.
  if (plain === null && packed === null) throw new LinkError(hash.length > 1 ? "link.cut" : "link.absent");
  const rows = plain ? plain.split(";").map((row) => row.split(",").map((cell) => readValue(cell))) : [];
  const points = packed === null ? rows : unpackPoints(packed);
  if (!arePoints(points) || points.length !== Number(query.get("n") ?? points.length)) throw new LinkError("link.cut");
  const names = NAMES.filter((name) => fragment.has(name)).map((name) => [name, fragment.get(name)]);
  return { points, ...(names.length > 0 && { names: Object.fromEntries(names) }) };
}

/**
 * The oldest format of links and scene files that can hold a state.
 * @param {State} state
 */
export const versionOf = (state) => Math.max(kernelsVersion(state));
