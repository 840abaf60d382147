/** @import { Data, Kernel, Options, Scene, State, Tables, Vec3 } from "./types.js" */

/** The format of links. A link without one is of version 1. */
export const LINK_VERSION = 1;

/** The longest link, in characters, that is written with its points. */
export const MAX_LINK = 16000;

/** What `data` says in a link whose points are in its fragment, which never reaches a server. */
const OWN = "own";
const NAMES = /** @type {const} */ (["x", "y", "negative", "positive"]);
const SCENE_FIELDS = ["v", "data", "n", "noise", "seed", "kernel", "map", "C", "standardize"];

/** A link that cannot be opened. Its message is a key of the catalogue. */
export class LinkError extends Error {}

/**
 * Writes a state as a query and a fragment. If its points do not fit, they are left out and `whole` is false.
 * @param {State} state
 */
export function writeLink({ scene, options }) {
  const { points, names, name, n, noise, seed } = scene.data;
  const { name: kernel, map, ...params } = scene.kernel;
  const query = pairs({
    ...(points ? { data: OWN, n: points.length } : { data: name, n, noise, seed }),
    kernel,
    map: map?.join(","),
    ...params,
    C: scene.C,
    standardize: scene.standardize || undefined,
    ...options,
    v: LINK_VERSION,
  });
  const text = `?${query}${points ? `#${pairs({ ...names, points: points.join(";") })}` : ""}`;
  return text.length <= MAX_LINK ? { text, whole: true } : { text: `?${query}`, whole: !points };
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
 * @param {Tables} tables
 * @param {Data} [kept] The points of a link that was too short to hold them.
 * @returns {State}
 */
export function readLink({ search, hash }, tables, kept) {
  const query = new URLSearchParams(search.replace(/(?<=[?&]map=)[^&]*/g, keepPlusSigns));
  if (Number(query.get("v") ?? LINK_VERSION) !== LINK_VERSION) throw new LinkError("link.version");
  /** @type {Scene} */
  const scene = {
    data: query.get("data") === OWN ? (kept ?? readPoints(query, hash)) : readDataset(query, tables),
    kernel: readKernel(query, tables),
    C: readValue(query.get("C"), tables.scene.C),
    standardize: readFlag(query.get("standardize")),
  };
  const taken = [...SCENE_FIELDS, ...tables.families.flatMap((family) => family.params?.map((p) => p.name) ?? [])];
  /** @type {Options} */
  const options = Object.fromEntries([...query].filter(([name]) => !taken.includes(name)));
  return { scene, options };
}

/**
 * In a formula typed into an address, + adds. In one that a library encoded, it is a space.
 * @param {string} raw
 */
function keepPlusSigns(raw) {
  return /%2[BC]/i.test(raw) ? raw : raw.replaceAll("+", "%2B");
}

/**
 * A number, or else the text as it is, for the server to refuse by name.
 * @param {string | null} text
 * @param {number} [otherwise]
 * @returns {any}
 */
export function readValue(text, otherwise) {
  if (text === null) return otherwise;
  // A query turns the + of 1e+9 into a space.
  const value = Number(text.replace("−", "-").replace(/e /i, "e+"));
  return text.trim() !== "" && Number.isFinite(value) ? value : text;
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
 * @param {Tables} tables
 * @returns {Data}
 */
function readDataset(query, tables) {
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
  const text = fragment.get("points");
  if (text === null) throw new LinkError("link.absent");
  const points = text === "" ? [] : text.split(";").map((row) => row.split(",").map((cell) => readValue(cell)));
  const sound = points.every((row) => row.length === 3 && row.every(Number.isFinite) && Math.abs(row[2]) === 1);
  if (!sound || points.length !== Number(query.get("n") ?? points.length)) throw new LinkError("link.cut");
  const names = NAMES.filter((name) => fragment.has(name)).map((name) => [name, fragment.get(name)]);
  return { points: /** @type {Vec3[]} */ (points), ...(names.length > 0 && { names: Object.fromEntries(names) }) };
}

/**
 * @param {URLSearchParams} query
 * @param {Tables} tables
 */
function readKernel(query, tables) {
  const kernel = defaultKernel(query.get("kernel") ?? tables.scene.kernel.name, tables);
  for (const name of Object.keys(kernel)) {
    if (name === "name" || !query.has(name)) continue;
    kernel[name] = name === "map" ? query.getAll(name).join(",").split(",") : readValue(query.get(name));
  }
  return kernel;
}

/**
 * @param {string} name
 * @param {Tables} tables
 * @returns {Kernel}
 */
export function defaultKernel(name, tables) {
  if (name === "map") return { name, map: tables.maps[0].formulas };
  const params = tables.families.find((family) => family.name === name)?.params ?? [];
  return { name, ...Object.fromEntries(params.map((param) => [param.name, param.default])) };
}
