import { BufferAttribute, BufferGeometry } from "../../../third_party/three.js";
import { HELD_OUT, ROLE, variantOf } from "../flat/markers.js";

/**
 * @param {Record<string, [values: ArrayLike<number>, dim: number]>} attributes
 * @param {Uint32Array} [triangles]
 */
export function geometryOf(attributes, triangles) {
  const geometry = new BufferGeometry();
  for (const [name, [values, dim]] of Object.entries(attributes)) {
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), dim));
  }
  return triangles ? geometry.setIndex(new BufferAttribute(triangles, 1)) : geometry;
}

/**
 * Convex polygons as triangles.
 * @param {ArrayLike<number>[]} polygons Three coordinates a vertex.
 */
export function polygonGeometry(polygons) {
  /** @type {number[]} */
  const position = [];
  for (const polygon of polygons) {
    for (let last = 6; last < polygon.length; last += 3) {
      for (const at of [0, last - 3, last]) position.push(polygon[at], polygon[at + 1], polygon[at + 2]);
    }
  }
  return geometryOf({ position: [position, 3] });
}

/**
 * A quad for each segment, whose every `corner` knows its side, its end and the other end. `strokeMaterial` widens it.
 * @param {ArrayLike<number>[]} lines Three coordinates a vertex.
 * @param {ArrayLike<number>[]} [grounds] Two coordinates a vertex: where the lines rise from.
 */
export function strokeGeometry(lines, grounds = []) {
  const [position, otherPosition, ground, otherGround, corner, triangles] = Array.from(
    { length: 6 },
    () => /** @type {number[]} */ ([]),
  );
  for (const [k, line] of lines.entries()) {
    const flat = grounds[k] ?? [];
    for (let next = 1; 3 * next < line.length; next++) {
      const first = corner.length / 2;
      triangles.push(first, first + 1, first + 2, first + 1, first + 3, first + 2);
      for (let c = 0; c < 4; c++) {
        const [own, other] = c < 2 ? [next - 1, next] : [next, next - 1];
        position.push(line[3 * own], line[3 * own + 1], line[3 * own + 2]);
        otherPosition.push(line[3 * other], line[3 * other + 1], line[3 * other + 2]);
        ground.push(flat[2 * own] ?? 0, flat[2 * own + 1] ?? 0);
        otherGround.push(flat[2 * other] ?? 0, flat[2 * other + 1] ?? 0);
        corner.push(c % 2 ? 1 : -1, c < 2 ? -1 : 1);
      }
    }
  }
  return geometryOf(
    {
      position: [position, 3],
      otherPosition: [otherPosition, 3],
      ground: [ground, 2],
      otherGround: [otherGround, 2],
      corner: [corner, 2],
    },
    Uint32Array.from(triangles),
  );
}

/**
 * The training points, and the test points if they are shown.
 * @param {import("../../state/types.js").Picture} picture
 * @param {boolean} withModel
 */
export function markerGeometry({ lift, train, test }, withModel) {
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
  return geometryOf({ position: [position, 3], ground: [ground, 2], sprite: [sprite, 2] });
}
