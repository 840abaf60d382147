import { BufferAttribute } from "../../../third_party/three.js";
import { HELD_OUT, ROLE, variantOf } from "../flat/markers.js";

/**
 * @typedef {object} Shape
 * @property {Record<string, [values: ArrayLike<number>, dim: number]>} attributes
 * @property {ArrayLike<number>} [triangles] Without them, the vertices are drawn in order.
 */

/**
 * Gives a geometry another shape. It keeps its buffers while they have room, since making them costs more than filling them.
 * @param {InstanceType<typeof import("../../../third_party/three.js").BufferGeometry>} geometry
 * @param {Shape} shape
 */
export function reshape(geometry, { attributes, triangles }) {
  const entries = Object.entries(attributes);
  /** @type {[name: string, values: ArrayLike<number>][]} */
  const lists = entries.map(([name, [values]]) => [name, values]);
  if (triangles) lists.push(["", triangles]);
  const bufferOf = (/** @type {string} */ name) =>
    /** @type {InstanceType<typeof BufferAttribute>} */ (name ? geometry.getAttribute(name) : geometry.index);
  if (lists.some(([name, values]) => !(bufferOf(name)?.array.length >= values.length))) {
    geometry.dispose();
    for (const [name, [values, dim]] of entries)
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(2 * values.length + dim), dim));
    if (triangles) geometry.setIndex(new BufferAttribute(new Uint32Array(2 * triangles.length + 3), 1));
  }
  for (const [name, values] of lists) {
    // To WebGL, a range of no length is the whole buffer.
    if (values.length === 0) continue;
    const attribute = bufferOf(name);
    attribute.set(values).clearUpdateRanges();
    attribute.addUpdateRange(0, values.length);
    attribute.needsUpdate = true;
  }
  geometry.setDrawRange(0, triangles?.length ?? attributes.position[0].length / 3);
}

/**
 * Convex polygons as triangles.
 * @param {ArrayLike<number>[]} polygons Three coordinates a vertex.
 * @returns {Shape}
 */
export function polygonShape(polygons) {
  /** @type {number[]} */
  const position = [];
  for (const polygon of polygons) {
    for (let last = 6; last < polygon.length; last += 3) {
      for (const at of [0, last - 3, last]) position.push(polygon[at], polygon[at + 1], polygon[at + 2]);
    }
  }
  return { attributes: { position: [position, 3] } };
}

/** The corners of a quad's two triangles. */
const QUAD = [0, 1, 2, 1, 3, 2];

/**
 * A quad for each segment, whose every `corner` knows its side, its end and the other end. `strokeMaterial` widens it.
 * @param {ArrayLike<number>[]} lines Three coordinates a vertex.
 * @param {ArrayLike<number>[]} [grounds] Two coordinates a vertex: where the lines rise from.
 * @returns {Shape}
 */
export function strokeShape(lines, grounds = []) {
  const segments = lines.reduce((sum, line) => sum + Math.max(0, line.length / 3 - 1), 0);
  const [position, otherPosition, ground, otherGround, corner] = [3, 3, 2, 2, 2].map(
    (dim) => new Float32Array(4 * dim * segments),
  );
  const triangles = new Uint32Array(6 * segments);
  let vertex = 0;
  for (const [k, line] of lines.entries()) {
    const flat = grounds[k];
    for (let next = 1; 3 * next < line.length; next++) {
      for (let i = 0; i < 6; i++) triangles[1.5 * vertex + i] = vertex + QUAD[i];
      for (let c = 0; c < 4; c++, vertex++) {
        const own = c < 2 ? next - 1 : next;
        const other = c < 2 ? next : next - 1;
        for (let axis = 0; axis < 3; axis++) {
          position[3 * vertex + axis] = line[3 * own + axis];
          otherPosition[3 * vertex + axis] = line[3 * other + axis];
        }
        for (let axis = 0; flat && axis < 2; axis++) {
          ground[2 * vertex + axis] = flat[2 * own + axis];
          otherGround[2 * vertex + axis] = flat[2 * other + axis];
        }
        corner[2 * vertex] = c % 2 ? 1 : -1;
        corner[2 * vertex + 1] = c < 2 ? -1 : 1;
      }
    }
  }
  return {
    attributes: {
      position: [position, 3],
      otherPosition: [otherPosition, 3],
      ground: [ground, 2],
      otherGround: [otherGround, 2],
      corner: [corner, 2],
    },
    triangles,
  };
}

/**
 * The training points, and the test points if they are shown.
 * @param {import("../../state/types.js").Picture} picture
 * @param {boolean} withModel
 * @returns {Shape}
 */
export function markerShape({ lift, train, test }, withModel) {
  const count = train.flags.length;
  const total = count + (test?.flags.length ?? 0);
  const [position, ground, sprite] = [3, 2, 2].map((dim) => new Float32Array(dim * total));
  /** @type {(marks: typeof train, lifted: Float32Array, from: number, extra: number) => void} */
  const add = (marks, lifted, from, extra) => {
    position.set(lifted, 3 * from);
    ground.set(marks.at, 2 * from);
    marks.flags.forEach((flags, i) => {
      sprite[2 * (from + i)] = variantOf((withModel ? flags : flags & ~ROLE) | extra);
      sprite[2 * (from + i) + 1] = marks.classes[i];
    });
  };
  add(train, lift.points, 0, 0);
  if (test && lift.test) add(test, lift.test, count, HELD_OUT);
  return { attributes: { position: [position, 3], ground: [ground, 2], sprite: [sprite, 2] } };
}
