/** @import { Data, Vec3 } from "./types.js" */
import { boot } from "./boot.js";
import { readValue } from "./format.js";
import { LinkError, pairs } from "./link-fields.js";
import { packPoints, unpackPoints } from "./packing.js";

const { tables } = boot;
const { limits } = tables;

/** What `data` says in a link whose points are in its fragment, which never reaches a server. */
const OWN = "own";
const NAMES = /** @type {const} */ (["x", "y", "negative", "positive"]);
/** The version that brought packed points, and the fewest characters that one takes. */
const PACKED_SINCE = 2;
const SHORTEST_POINT = 3;

/** @param {Data} data Its part of a link's query. */
export function dataFields({ points, name, n, noise, seed }) {
  return points ? { data: OWN, n: points.length } : { data: name, n, noise, seed };
}

/**
 * The ways to write own points as a fragment. The plain one goes first, since people and the first release can read it.
 * @param {Data} data
 */
export function* fragmentsOf({ points = [], names }) {
  if (points.length * SHORTEST_POINT > limits.link) return;
  yield { since: 1, fragment: pairs({ ...names, points: points.join(";") }) };
  yield { since: PACKED_SINCE, fragment: pairs({ ...names, packed: packPoints(points) }) };
}

/** @param {Data} data The oldest format of links and scene files that can hold it. */
export const dataVersion = (data) => tables.datasets.find(({ name }) => name === data.name)?.since ?? 1;

/**
 * @param {URLSearchParams} query
 * @param {string} hash
 * @param {Data} [kept] The points of a link that was too short to hold them.
 */
export function readData(query, hash, kept) {
  return query.get("data") === OWN ? (kept ?? readPoints(query, hash)) : readDataset(query);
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
