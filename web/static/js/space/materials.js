import { DoubleSide, ShaderMaterial } from "../../third_party/three.js";
import { MARKERS } from "../flat/markers.js";

/** @typedef {Record<string, {value: any}>} Uniforms */

/** Both shaders lift a vertex from the floor by `rise`, in fractions of the box. */
const RISE = `
  uniform float rise;
  attribute vec2 ground;
  vec3 risen() { return mix(vec3(ground, 0.0), position, rise); }`;

/**
 * The bent sheet: coloured as the 2D picture is, ruled so that its bending shows, and cut off at the box.
 * Only the part on one `side` of the plane is drawn, so that the plane can be blended between the two.
 * @param {Uniforms} shared rise, regions, ink and plane.
 */
export function sheetMaterial(shared) {
  return new ShaderMaterial({
    uniforms: { ...shared, side: { value: 1 } },
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
    vertexShader: `${RISE}
      varying vec2 onGround;
      varying vec3 inBox, facing;
      void main() {
        onGround = ground;
        inBox = risen();
        facing = normalMatrix * mix(vec3(0.0, 0.0, -1.0), normal, rise);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(inBox, 1.0);
      }`,
    fragmentShader: `
      uniform sampler2D regions;
      uniform vec3 ink;
      uniform vec4 plane;
      uniform float side;
      varying vec2 onGround;
      varying vec3 inBox, facing;
      void main() {
        vec2 cell = onGround * 16.0;
        vec2 toRule = abs(fract(cell + 0.5) - 0.5) / fwidth(cell);
        vec3 toWall = (0.502 - abs(inBox - 0.5)) / max(fwidth(inBox), 1e-6);
        float toRim = min(toWall.x, min(toWall.y, toWall.z));
        vec3 colour = texture2D(regions, onGround).rgb;
        if (toRim < 0.0 || (dot(plane, vec4(inBox, 1.0)) >= 0.0) != (side > 0.0)) discard;
        float rule = 1.0 - min(1.0, min(toRule.x, toRule.y));
        float light = abs(dot(normalize(facing), normalize(vec3(-0.45, 0.55, 0.7))));
        colour = mix(colour * (0.84 + 0.2 * light), ink, 0.2 * rule);
        gl_FragColor = vec4(colour, 0.46 + 0.25 * rule);
      }`,
  });
}

/**
 * The points, drawn with the 2D view's markers.
 * @param {Uniforms} shared rise.
 */
export function markerMaterial(shared) {
  return new ShaderMaterial({
    uniforms: { ...shared, atlas: { value: null }, cell: { value: 1 } },
    transparent: true,
    vertexShader: `${RISE}
      uniform float cell;
      attribute float flags;
      varying float marker;
      void main() {
        marker = flags;
        vec4 seen = modelViewMatrix * vec4(risen(), 1.0);
        // A marker lies on the sheet, which would otherwise cut it in half.
        seen.z += 0.12;
        gl_Position = projectionMatrix * seen;
        gl_PointSize = cell;
      }`,
    fragmentShader: `
      uniform sampler2D atlas;
      varying float marker;
      void main() {
        gl_FragColor = texture2D(atlas, vec2((marker + gl_PointCoord.x) / ${MARKERS}.0, 1.0 - gl_PointCoord.y));
        if (gl_FragColor.a < 0.15) discard;
      }`,
  });
}
