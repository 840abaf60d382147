/** @import { Row } from "../../state/types.js" */

/**
 * @typedef {number[]} Place In the picture, in pixels.
 *
 * @typedef {object} Hand What a tool works with.
 * @property {(place: Place) => Row} pointAt A new point, of the class to draw.
 * @property {(point: Row) => number} otherLabel What relabelling makes of a point.
 * @property {number} reach How near a point must be to be touched, in pixels.
 * @property {(point: Row) => Place} placeOf
 * @property {(place: Place) => [number, number]} valueAt
 * @property {(place: Place) => boolean} inside
 *
 * @typedef {(points: Row[], at: Place) => Row[]} Stroke
 * One gesture. It is called where the gesture starts and wherever it moves, and returns the same list if nothing changes.
 */

/** The radius of the spray, in pixels. */
export const SPRAY_RADIUS = 28;
const FIRST_PUFF = 5;

/** @satisfies {Record<string, (hand: Hand) => Stroke>} */
export const TOOLS = {
  add(hand) {
    let index = -1;
    return (points, at) => {
      if (index < 0) index = points.length;
      return points.toSpliced(index, 1, hand.pointAt(at));
    };
  },

  spray(hand) {
    let count = FIRST_PUFF;
    return (points, [x, y]) => {
      const places = Array.from({ length: count }, () => {
        const [angle, radius] = [2 * Math.PI * Math.random(), SPRAY_RADIUS * Math.sqrt(Math.random())];
        return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
      }).filter(hand.inside);
      count = 1;
      const drops = places.map((place) => hand.pointAt(place));
      return drops.length > 0 ? [...points, ...drops] : points;
    };
  },

  move(hand) {
    /** @type {{index: number, offset: number[]} | undefined} */
    let grip;
    return (points, at) => {
      if (!grip) {
        const index = nearest(hand, points, at);
        grip = { index, offset: index < 0 ? at : hand.placeOf(points[index]).map((part, axis) => part - at[axis]) };
        return points;
      }
      const { index, offset } = grip;
      if (!points[index]) return points;
      return points.with(index, [...hand.valueAt([at[0] + offset[0], at[1] + offset[1]]), ...points[index].slice(2)]);
    };
  },

  relabel(hand) {
    // The first point touched changes class, and the rest of the stroke joins it.
    /** @type {number | undefined} */
    let joined;
    return brush(hand, (points, touched) => {
      joined ??= hand.otherLabel(points[touched[0]]);
      const label = joined;
      const changing = new Set(touched.filter((index) => points[index][2] !== label));
      return changing.size > 0 ? points.map((p, index) => (changing.has(index) ? [p[0], p[1], label] : p)) : points;
    });
  },

  erase(hand) {
    return brush(hand, (points, touched) => {
      const gone = new Set(touched);
      return points.filter((_, index) => !gone.has(index));
    });
  },
};

/** @typedef {keyof typeof TOOLS} Tool */

/**
 * The index of the point nearest to a place, or −1 if none is within reach.
 * @param {Hand} hand
 * @param {Row[]} points
 * @param {Place} at
 */
export function nearest(hand, points, at) {
  let [found, reach] = [-1, hand.reach];
  points.forEach((point, index) => {
    const distance = distanceToSegment(hand.placeOf(point), at, at);
    if (distance <= reach) [found, reach] = [index, distance];
  });
  return found;
}

/**
 * A stroke whose press touches one point, and whose drag touches all along its way.
 * @param {Hand} hand
 * @param {(points: Row[], touched: number[]) => Row[]} change
 * @returns {Stroke}
 */
function brush(hand, change) {
  /** @type {Place | undefined} */
  let last;
  return (points, at) => {
    const from = last;
    last = at;
    const touched = from
      ? [...points.keys()].filter((index) => distanceToSegment(hand.placeOf(points[index]), from, at) <= hand.reach)
      : [nearest(hand, points, at)].filter((index) => index >= 0);
    return touched.length > 0 ? change(points, touched) : points;
  };
}

/**
 * @param {Place} place
 * @param {Place} from
 * @param {Place} to
 */
function distanceToSegment([x, y], from, to) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const along = Math.min(1, Math.max(0, ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - from[0] - along * dx, y - from[1] - along * dy);
}
