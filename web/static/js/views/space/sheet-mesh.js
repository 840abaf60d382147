/** @import { Picture } from "../../state/types.js" */
import { Delaunator } from "../../../third_party/three.js";
import { bordersOf } from "../flat/paint.js";
import { geometryOf } from "./shapes.js";

/** A point further than this share of the box from the grid's surface becomes a vertex of the sheet. */
const STRAY = 0.012;

/**
 * The triangles of the sheet that reach under the plane, and those that reach over it, each vertex
 * with its lifted `position` and its place on the `ground`.
 * Spikes that are too narrow for the grid are joined in, so the points and the curve stay on the sheet.
 * @param {Picture} picture
 * @param {number[]} plane Three coefficients and a constant.
 */
export function sheetHalves(picture, [a, b, c, d]) {
  const { lift, train } = picture;
  const { sheet, holes, sheetSize: size } = lift;
  const lifted = Array.from(sheet);
  /** @type {number[]} */
  const floor = [];
  for (let i = 0; i < size * size; i++) floor.push((i % size) / (size - 1), Math.floor(i / size) / (size - 1));

  const lines = [train.at, ...bordersOf(picture)];
  for (const [line, raised] of [lift.points, ...lift.curve].entries()) {
    for (let i = 0; 3 * i < raised.length; i++) {
      const [across, up] = lines[line].subarray(2 * i);
      const point = raised.subarray(3 * i, 3 * i + 3);
      if (strays(sheet, size, across, up, point)) {
        floor.push(across, up);
        lifted.push(...point);
      }
    }
  }

  const triangles = floor.length > 2 * size * size ? new Delaunator(floor).triangles : gridTriangles(size);
  const whole = holes.includes(1)
    ? triangles.filter((_, i) => ![0, 1, 2].some((corner) => holes[triangles[i - (i % 3) + corner]]))
    : triangles;
  const geometry = geometryOf({ position: [lifted, 3] }, whole);
  geometry.computeVertexNormals();
  const normals = /** @type {Float32Array} */ (geometry.getAttribute("normal").array);
  smooth(normals, size);

  const heightOf = (/** @type {number} */ i) => a * lifted[3 * i] + b * lifted[3 * i + 1] + c * lifted[3 * i + 2] + d;
  return [-1, 1].map((side) => {
    /** @type {number[]} */
    const half = [];
    for (let i = 0; i < whole.length; i += 3) {
      const [p, q, r] = [whole[i], whole[i + 1], whole[i + 2]];
      if (side * heightOf(p) > 0 || side * heightOf(q) > 0 || side * heightOf(r) > 0) half.push(p, q, r);
    }
    return geometryOf({ position: [lifted, 3], ground: [floor, 2], normal: [normals, 3] }, Uint32Array.from(half));
  });
}

/**
 * The picture with every other row and column of its sheet, and no spikes joined in.
 * @param {Picture} picture
 * @returns {Picture}
 */
export function coarser(picture) {
  const { sheet, holes, sheetSize } = picture.lift;
  const size = (sheetSize + 1) / 2;
  const source = (/** @type {number} */ i) => 2 * (Math.floor(i / size) * sheetSize + (i % size));
  const lift = {
    ...picture.lift,
    sheetSize: size,
    sheet: new Float32Array(3 * size * size).map((_, k) => sheet[3 * source(Math.floor(k / 3)) + (k % 3)]),
    holes: new Float32Array(size * size).map((_, i) => holes[source(i)] ?? 0),
    points: new Float32Array(),
    curve: [],
  };
  return { ...picture, lift };
}

/**
 * @param {Float32Array} sheet
 * @param {number} size
 * @param {number} across
 * @param {number} up
 * @param {Float32Array} point
 */
function strays(sheet, size, across, up, point) {
  const column = Math.min(size - 2, Math.floor(across * (size - 1)));
  const row = Math.min(size - 2, Math.floor(up * (size - 1)));
  const s = across * (size - 1) - column;
  const t = up * (size - 1) - row;
  return point.some((value, axis) => {
    const low = 3 * (row * size + column) + axis;
    const high = low + 3 * size;
    const onGrid =
      (1 - t) * ((1 - s) * sheet[low] + s * sheet[low + 3]) + t * ((1 - s) * sheet[high] + s * sheet[high + 3]);
    return Math.abs(value - onGrid) > STRAY;
  });
}

/**
 * Averages each normal of the grid with its neighbours. The sheet's vertices are rounded, which would show as stripes.
 * @param {Float32Array} normals
 * @param {number} size
 */
function smooth(normals, size) {
  const row = 3 * size;
  for (const stride of [3, row]) {
    const before = normals.slice();
    for (let i = row; i < row * (size - 1); i++) {
      if (i % row >= 3 && i % row < row - 3) normals[i] = (before[i - stride] + 2 * before[i] + before[i + stride]) / 4;
    }
  }
}

/**
 * Two triangles a cell, wound as Delaunator winds them.
 * @param {number} size
 */
function gridTriangles(size) {
  const triangles = new Uint32Array(6 * (size - 1) ** 2);
  for (let cell = 0; cell < (size - 1) ** 2; cell++) {
    const low = cell + Math.floor(cell / (size - 1));
    triangles.set([low, low + size, low + 1, low + 1, low + size, low + size + 1], 6 * cell);
  }
  return triangles;
}
