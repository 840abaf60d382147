/** @import { Data, Row } from "./types.js" */
import { boot } from "./boot.js";
import { readValue } from "./format.js";
import { LinkError, pairs } from "./link-fields.js";
import { packPoints, unpackPoints } from "./packing.js";
import { isOwnData, isUnlabelled } from "./points.js";

const { tables } = boot;
const { limits } = tables;

/** What `data` says in a link whose points are in its fragment, which never reaches a server. */
const OWN = "own";
const NAMES = /** @type {const} */ (["x", "y", "negative", "positive"]);
/** The version that brought packed points, and the fewest characters that one takes. */
const PACKED_SINCE = 2;
const SHORTEST_POINT = 2;

/** @param {Data} data Its part of a link's query. */
export function dataFields({ points, name, n, noise, seed }) {
  return points ? { data: OWN, n: points.length } : { data: name, n, noise, seed };
}

/**
 * The ways to write own points as a fragment. The plain one goes first, since people and the first release can read it.
 * @param {Data} data
 */
export function* fragmentsOf(data) {
  const { points = [], test, names, classes = [] } = data;
  if ((points.length + (test?.length ?? 0)) * SHORTEST_POINT > limits.link) return;
  const bare = isUnlabelled(data);
  const head = [{ ...names, labelled: bare ? "no" : undefined }, ...classes.map((name) => ({ class: name }))];
  /** @param {Record<string, unknown>} rows The training points come last, so that their count shows any cut. */
  const write = (rows) => [...head, rows].map(pairs).filter(Boolean).join("&");
  // With no label after it, only a last semicolon shows that the last number is whole.
  yield { since: 1, fragment: write({ test: test?.join(";"), points: points.join(";") + (bare ? ";" : "") }) };
  yield { since: PACKED_SINCE, fragment: write({ packedTest: test && packPoints(test), packed: packPoints(points) }) };
}

/** @param {Data} data The oldest format of links and scene files that can hold it. */
export function dataVersion(data) {
  if (data.classes || data.test || isUnlabelled(data)) return 2;
  return tables.datasets.find(({ name }) => name === data.name)?.since ?? 1;
}

/**
 * @param {URLSearchParams} query
 * @param {string} hash
 * @param {Data} [kept] The points of a link that was too short to hold them.
 */
export function readData(query, hash, kept) {
  return query.get("data") === OWN ? (kept ?? readPoints(query, hash)) : readDataset(query);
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
  const bare = fragment.get("labelled") === "no";
  /** @type {(plainField: string, packedField: string) => Row[] | null | undefined} */
  const read = (plainField, packedField) => {
    const [plain, packed] = [fragment.get(plainField), fragment.get(packedField)];
    if (packed !== null) return unpackPoints(packed, !bare);
    const rows = plain?.split(";").filter(Boolean);
    return rows?.map((row) => row.split(",").map((cell) => readValue(cell)));
  };
  const [points, test] = [read("points", "packed"), read("test", "packedTest")];
  // A link that ends among its names has been cut.
  if (points === undefined) throw new LinkError(hash.length > 1 ? "link.cut" : "link.absent");
  const names = NAMES.filter((name) => fragment.has(name)).map((name) => [name, fragment.get(name)]);
  const data = {
    points,
    ...(test !== undefined && test?.length !== 0 && { test }),
    ...(fragment.has("class") && { classes: fragment.getAll("class") }),
    ...(names.length > 0 && { names: Object.fromEntries(names) }),
  };
  const limit = tables.limits.classes;
  if (fragment.getAll("class").length > limit) throw new LinkError("link.classes", { limit });
  const ends = bare ? (fragment.get("points") ?? ";").endsWith(";") : points?.length !== 1 || points[0].length !== 2;
  if (!ends || !isOwnData(data) || data.points.length !== Number(query.get("n") ?? data.points.length))
    throw new LinkError("link.cut");
  return data;
}
