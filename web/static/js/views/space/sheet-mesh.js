/** @import { Picture } from "../../state/types.js" */
import { Delaunator } from "../../../third_party/three.js";
import { bordersOf } from "../flat/paint.js";

/** A point further than this share of the box from the grid's surface becomes a vertex of the sheet. */
const STRAY = 0.012;

/**
 * The triangles of the sheet that reach under the plane, and those that reach over it, each vertex
 * with its lifted `position` and its place on the `ground`.
 * Spikes that are too narrow for the grid are joined in, so the points and the curve stay on the sheet.
 * @param {Picture} picture
 * @param {number[]} plane Three coefficients and a constant.
 * @returns {import("./shapes.js").Shape[]}
 */
export function sheetHalves(picture, [a, b, c, d]) {
  const { sheet, holes, sheetSize: size } = picture.lift;
  const [grid, spikes] = [gridOf(size), spikesOf(picture)];
  const [lifted, floor] = [joined(sheet, spikes.lifted), joined(grid.floor, spikes.floor)];
  const triangles = spikes.floor.length > 0 ? new Delaunator(floor).triangles : grid.triangles;
  const whole = holes.includes(1)
    ? triangles.filter((_, i) => ![0, 1, 2].some((corner) => holes[triangles[i - (i % 3) + corner]]))
    : triangles;
  const normals = normalsOf(lifted, whole);
  smooth(normals, size);

  const heights = new Float64Array(lifted.length / 3);
  for (let i = 0; i < heights.length; i++)
    heights[i] = a * lifted[3 * i] + b * lifted[3 * i + 1] + c * lifted[3 * i + 2] + d;
  return [-1, 1].map((side) => {
    const half = new Uint32Array(whole.length);
    let count = 0;
    for (let i = 0; i < whole.length; i += 3) {
      if (side * heights[whole[i]] > 0 || side * heights[whole[i + 1]] > 0 || side * heights[whole[i + 2]] > 0)
        for (let corner = i; corner < i + 3; corner++) half[count++] = whole[corner];
    }
    return {
      attributes: { position: [lifted, 3], ground: [floor, 2], normal: [normals, 3] },
      triangles: half.subarray(0, count),
    };
  });
}

/** @param {Picture} picture The points, and the curve's vertices, that are off the grid's surface. */
function spikesOf(picture) {
  const { lift, train } = picture;
  const lines = [train.at, ...bordersOf(picture)];
  /** @type {{floor: number[], lifted: number[]}} */
  const spikes = { floor: [], lifted: [] };
  for (const [line, raised] of [lift.points, ...lift.curve].entries()) {
    for (let i = 0; 3 * i < raised.length; i++) {
      const [across, up] = lines[line].subarray(2 * i);
      const point = raised.subarray(3 * i, 3 * i + 3);
      if (strays(lift.sheet, lift.sheetSize, across, up, point)) {
        spikes.floor.push(across, up);
        spikes.lifted.push(...point);
      }
    }
  }
  return spikes;
}

/**
 * @template {Float32Array | Float64Array} List
 * @param {List} list
 * @param {number[]} more
 * @returns {List | Float64Array}
 */
function joined(list, more) {
  if (more.length === 0) return list;
  const all = new Float64Array(list.length + more.length);
  all.set(list);
  all.set(more, list.length);
  return all;
}

/**
 * Each vertex's unit normal, to which its triangles add by their areas.
 * @param {ArrayLike<number>} at
 * @param {Uint32Array} triangles
 */
function normalsOf(at, triangles) {
  const normals = new Float32Array(at.length);
  for (let i = 0; i < triangles.length; i += 3) {
    const p = 3 * triangles[i];
    const q = 3 * triangles[i + 1];
    const r = 3 * triangles[i + 2];
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const part =
        (at[q + u] - at[p + u]) * (at[r + v] - at[p + v]) - (at[q + v] - at[p + v]) * (at[r + u] - at[p + u]);
      normals[p + axis] += part;
      normals[q + axis] += part;
      normals[r + axis] += part;
    }
  }
  for (let i = 0; i < normals.length; i += 3) {
    const length = Math.sqrt(normals[i] ** 2 + normals[i + 1] ** 2 + normals[i + 2] ** 2) || 1;
    for (let axis = 0; axis < 3; axis++) normals[i + axis] /= length;
  }
  return normals;
}

/**
 * The picture with every other row and column of its sheet, and no spikes joined in.
 * @param {Picture} picture
 * @returns {Picture}
 */
export function coarser(picture) {
  const { sheet, holes, sheetSize } = picture.lift;
  const size = (sheetSize + 1) / 2;
  const [fewer, fewerHoles] = [new Float32Array(3 * size * size), new Float32Array(size * size)];
  for (let i = 0; i < size * size; i++) {
    const source = 2 * (Math.floor(i / size) * sheetSize + (i % size));
    for (let axis = 0; axis < 3; axis++) fewer[3 * i + axis] = sheet[3 * source + axis];
    if (source < holes.length) fewerHoles[i] = holes[source];
  }
  const lift = {
    ...picture.lift,
    sheetSize: size,
    sheet: fewer,
    holes: fewerHoles,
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

/** @type {Map<number, {floor: Float64Array, triangles: Uint32Array}>} */
const grids = new Map();

/**
 * The places of a grid's nodes, and two triangles a cell, wound as Delaunator winds them.
 * @param {number} size
 */
function gridOf(size) {
  const known = grids.get(size);
  if (known) return known;
  const grid = { floor: new Float64Array(2 * size * size), triangles: new Uint32Array(6 * (size - 1) ** 2) };
  for (let i = 0; i < size * size; i++)
    grid.floor.set([(i % size) / (size - 1), Math.floor(i / size) / (size - 1)], 2 * i);
  for (let cell = 0; cell < (size - 1) ** 2; cell++) {
    const low = cell + Math.floor(cell / (size - 1));
    grid.triangles.set([low, low + size, low + 1, low + 1, low + size, low + size + 1], 6 * cell);
  }
  grids.set(size, grid);
  return grid;
}
