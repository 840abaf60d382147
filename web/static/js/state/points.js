/** @import { Bounds, Data, Vec3 } from "./types.js" */

/** @type {Bounds} The axes of a drawing that starts from nothing. */
export const BLANK_WINDOW = [-1.25, 1.25, -1.25, 1.25];

/**
 * How many points each class has.
 * @param {Vec3[]} points
 */
export function countClasses(points) {
  const positives = points.reduce((count, point) => count + Number(point[2] > 0), 0);
  return { positives, negatives: points.length - positives };
}

/**
 * Whether the data is the user's own and cannot be trained on yet.
 * @param {Data} data
 */
export function lacksClass({ points }) {
  return points !== undefined && Object.values(countClasses(points)).includes(0);
}

/**
 * Axes for points that the server has not framed: those wanted if they hold every point, or else ones that do.
 * @param {Vec3[]} points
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
