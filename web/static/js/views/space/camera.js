/** @import { Lift, Vec3 } from "../../state/types.js" */

/** @typedef {number[]} Camera Azimuth and elevation in degrees, and zoom, as scene.Camera defines them. */

const RADIANS = Math.PI / 180;

/**
 * @param {ArrayLike<number>} a
 * @param {ArrayLike<number>} b
 */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/**
 * The directions to the eye, to the right of the screen and up it.
 * @param {Camera} camera
 * @returns {{eye: Vec3, right: Vec3, up: Vec3}}
 */
export function basisOf([azimuth, elevation]) {
  const [sinA, cosA] = [Math.sin(azimuth * RADIANS), Math.cos(azimuth * RADIANS)];
  const [sinE, cosE] = [Math.sin(elevation * RADIANS), Math.cos(elevation * RADIANS)];
  return { eye: [cosE * sinA, -cosE * cosA, sinE], right: [cosA, sinA, 0], up: [-sinE * sinA, sinE * cosA, cosE] };
}

/** @param {Camera} camera */
export function limited([azimuth, elevation, zoom]) {
  const turned = ((((azimuth + 180) % 360) + 360) % 360) - 180;
  return [turned, Math.min(90, Math.max(-60, elevation)), Math.min(6, Math.max(0.5, zoom))];
}

/**
 * The plane's normal in the box as it is drawn, where each axis has its own scale.
 * @param {Lift} lift
 * @param {number} boxHeight
 */
export function drawnNormal({ normal, min, max }, boxHeight) {
  const scaled = normal.map((part, axis) => (part * (max[axis] - min[axis])) / (axis === 2 ? boxHeight : 1));
  const length = Math.hypot(...scaled) || 1;
  return scaled.map((part) => part / length);
}

/**
 * The camera nearest to the given one that sees the plane edge on.
 * @param {Camera} camera
 * @param {number[]} normal Of length 1.
 * @returns {Camera}
 */
export function alongPlane(camera, normal) {
  // An upright plane is best seen from above, where it is the boundary itself.
  const { eye } = basisOf([camera[0], Math.abs(normal[2]) < 0.3 ? 55 : 0]);
  const [x, y, z] = eye.map((part, axis) => part - dot(eye, normal) * normal[axis]);
  const side = z < -0.1 ? -1 : 1;
  return [Math.atan2(side * x, -side * y) / RADIANS, Math.atan2(side * z, Math.hypot(x, y)) / RADIANS, camera[2]];
}

/** Takes fractions of the box to pixels, in parallel projection. */
export class Projection {
  /**
   * @param {Camera} camera
   * @param {number} width
   * @param {number} height
   * @param {number} boxHeight
   * @param {number} labelSize The room that a line of the axes' labels takes.
   */
  constructor(camera, width, height, boxHeight, labelSize) {
    this.basis = basisOf(camera);
    this.width = width;
    this.height = height;
    this.boxHeight = boxHeight;
    const tallest = boxHeight * this.basis.up[2] + Math.SQRT2 * Math.abs(this.basis.eye[2]);
    /** Where the box's centre is, from the top. Most labels are below it. */
    this.middle = height / 2 - 0.8 * labelSize;
    /** Pixels to half the box's side. */
    this.unit =
      (camera[2] *
        Math.max(1, Math.min((width - 6 * labelSize) / 1.42, (height - 4.4 * labelSize) / Math.max(1.22, tallest)))) /
      2;
  }

  /**
   * @param {ArrayLike<number>} point
   * @returns {[number, number]}
   */
  toScreen(point) {
    const centred = [2 * point[0] - 1, 2 * point[1] - 1, (2 * point[2] - 1) * this.boxHeight];
    return [
      this.width / 2 + this.unit * dot(centred, this.basis.right),
      this.middle - this.unit * dot(centred, this.basis.up),
    ];
  }
}

/**
 * Where a point is on its way from the floor to its lifted place. One beyond the box is held at its edge.
 * @param {ArrayLike<number>} flat
 * @param {ArrayLike<number>} lifted
 * @param {{rise: number, fold: number, picture: {lift: Lift}}} shot
 * @returns {Vec3}
 */
export function rising(flat, lifted, { rise, fold, picture }) {
  const [x, y, z] = [0, 1, 2].map((axis) => Math.min(1, Math.max(0, lifted[axis])));
  const [depth, height] = picture.lift.standing ? [0.5, flat[1]] : [flat[1], 0];
  return [flat[0] + (x - flat[0]) * rise * fold, depth + (y - depth) * rise * fold, height + (z - height) * rise];
}
