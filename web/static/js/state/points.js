/** @import { Bounds, Data, Row } from "./types.js" */
import { boot } from "./boot.js";

/** @type {Bounds} The axes of a drawing that starts from nothing. */
export const BLANK_WINDOW = [-1.25, 1.25, -1.25, 1.25];

/** @param {Data} data Whether it is own points that have no labels. */
export const isUnlabelled = ({ points, test }) => (points?.[0] ?? test?.[0])?.length === 2;

/** @param {Row} point The place of its class in the list of classes. */
export const classOf = ([, , label = 0]) => Math.max(0, label);

/** @type {(place: number, count: number) => number} The label of one of so many classes. */
export const labelOf = (place, count) => (place === 0 && count <= 2 ? -1 : place);

/**
 * How many training points each class of own points has, in the labels' order.
 * @param {Data} data
 * @returns {number[]}
 */
export function countClasses(data) {
  if (isUnlabelled(data)) return [];
  const counts = Array(data.classes?.length ?? 2).fill(0);
  for (const point of data.points ?? []) counts[classOf(point)]++;
  return counts;
}

/**
 * Whether a value is own points that a scene can hold, finished or not.
 * @param {any} data
 * @returns {data is Data & {points: Row[]}}
 */
export function isOwnData(data) {
  const { points, test = [], classes } = data ?? {};
  const { limits } = boot.tables;
  /** @type {(list: unknown, least: number, most: number, isItem: (item: any) => boolean) => boolean} */
  const isList = (list, least, most, isItem) =>
    Array.isArray(list) && least <= list.length && list.length <= most && list.every(isItem);
  if (classes !== undefined && !isList(classes, 3, limits.classes, (name) => typeof name === "string")) return false;
  const width = !classes && isUnlabelled({ points, test }) ? 2 : 3;
  const labels = classes ? [...classes.keys()] : [-1, 1];
  /** @param {unknown} value */
  const isCoordinate = (value) => typeof value === "number" && Math.abs(value) <= limits.coordinate;
  /** @param {Row} row */
  const isPoint = (row) => isList(row, width, width, isCoordinate) && (width === 2 || labels.includes(row[2]));
  return [points, test].every((rows) => isList(rows, 0, limits.points, isPoint));
}

/**
 * Axes for points that the server has not framed: those wanted if they hold every point, or else ones that do.
 * @param {Row[]} points
 * @param {boolean} stretch Whether x and y may have different scales.
 * @param {Bounds | null} [wanted]
 * @returns {Bounds}
 */
export function frameOf(points, stretch, wanted) {
  if (points.length === 0) return wanted ?? BLANK_WINDOW;
  let [xmin, xmax, ymin, ymax] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points) {
    [xmin, xmax, ymin, ymax] = [Math.min(xmin, x), Math.max(xmax, x), Math.min(ymin, y), Math.max(ymax, y)];
  }
  if (wanted && wanted[0] <= xmin && xmax <= wanted[1] && wanted[2] <= ymin && ymax <= wanted[3]) return wanted;
  const side = stretch ? 0 : Math.max(xmax - xmin, ymax - ymin);
  return [...padded(xmin, xmax, side), ...padded(ymin, ymax, side)];
}

/**
 * @param {number} low
 * @param {number} high
 * @param {number} least
 * @returns {[number, number]}
 */
function padded(low, high, least) {
  const centre = (low + high) / 2;
  const half = Math.max(0.58 * (Math.max(high - low, least) || 2), 1e-12 * Math.abs(centre), 1e-150);
  return [centre - half, centre + half];
}
