// Every edge is smoothed in its shader. Multisampling would double a frame's cost where WebGL runs in software.
/** @import { Look } from "../../widgets/look.js" */
import { Color, DoubleSide, ShaderMaterial } from "../../../third_party/three.js";
import { boot } from "../../state/boot.js";
import { UNSEEN } from "../../transport/frame.js";
import { ROLELESS, VARIANTS } from "../flat/markers.js";

/**
 * What all the materials are given.
 * @typedef {Record<"rise" | "fold" | "standing" | "regions" | "ink" | "plane" | "pixels", {value: any}>} Shared
 */

/** Lifts a vertex from its place on the ground by `rise`, and moves it sideways by `fold`, in fractions of the box.
 * A curtain starts as a wall. */
const RISE = `
  uniform float rise, fold, standing;
  attribute vec2 ground;
  vec3 risen(vec2 from, vec3 to) {
    vec3 start = mix(vec3(from, 0.0), vec3(from.x, 0.5, from.y), standing);
    return mix(start, to, vec3(rise * fold, rise * fold, rise));
  }`;

/** How much of a pixel is inside the box. */
const INSIDE = `
  float inside(vec3 place) {
    vec3 toWall = (0.503 - abs(place - 0.5)) / max(fwidth(place), 1e-6);
    return clamp(min(toWall.x, min(toWall.y, toWall.z)), 0.0, 1.0);
  }`;

const TRANSLUCENT = { transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true };

/**
 * The bent sheet: coloured as the 2D picture is, ruled so that its bending shows, and cut off at the box.
 * Only the part on one side of the plane is drawn, so that the plane can be blended between the two.
 * @param {Shared} shared
 * @param {1 | -1} side
 */
export function sheetMaterial(shared, side) {
  return new ShaderMaterial({
    ...TRANSLUCENT,
    uniforms: { ...shared, side: { value: side } },
    vertexShader: `${RISE}
      uniform vec4 plane;
      uniform float side;
      varying vec2 onGround;
      varying vec3 inBox;
      varying float light, over;
      void main() {
        onGround = ground;
        inBox = risen(ground, position);
        over = side * dot(plane, vec4(position, 1.0));
        vec3 facing = normalMatrix * mix(vec3(0.0, 0.0, -1.0), normal, rise);
        light = dot(facing, vec3(-0.45, 0.55, 0.7)) / max(length(facing), 1e-6);
        gl_Position = projectionMatrix * modelViewMatrix * vec4(inBox, 1.0);
      }`,
    fragmentShader: `${INSIDE}
      uniform sampler2D regions;
      uniform vec3 ink;
      varying vec2 onGround;
      varying vec3 inBox;
      varying float light, over;
      void main() {
        vec2 cell = onGround * 16.0;
        vec2 toRule = abs(fract(cell + 0.5) - 0.5) / fwidth(cell);
        float rule = 1.0 - min(1.0, min(toRule.x, toRule.y));
        vec3 colour = texture2D(regions, onGround).rgb * (0.84 + 0.2 * abs(light));
        gl_FragColor = vec4(mix(colour, ink, 0.2 * rule), (0.46 + 0.25 * rule) * inside(inBox) * step(0.0, over));
      }`,
  });
}

/**
 * A flat, translucent polygon: of one colour, or showing the regions as the floor does.
 * @param {Shared} shared
 */
export function veilMaterial(shared, withRegions = false) {
  return new ShaderMaterial({
    ...TRANSLUCENT,
    uniforms: { ...shared, colour: { value: new Color() }, opacity: { value: 1 } },
    vertexShader: `
      varying vec2 onGround;
      void main() {
        onGround = position.xy;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      uniform sampler2D regions;
      uniform vec3 colour;
      uniform float opacity;
      varying vec2 onGround;
      void main() {
        gl_FragColor = vec4(${withRegions ? "texture2D(regions, onGround).rgb" : "colour"}, opacity);
      }`,
  });
}

/**
 * Lines of a `width` in pixels, made of the quads of `strokeShape`.
 * @param {Shared} shared
 * @param {{dashed?: boolean, rises?: boolean}} style A line that rises ends where the sheet does.
 */
export function strokeMaterial(shared, { dashed = false, rises = false }) {
  return new ShaderMaterial({
    ...TRANSLUCENT,
    uniforms: {
      ...shared,
      ...(!rises && { rise: { value: 1 }, fold: { value: 1 } }),
      colour: { value: new Color() },
      opacity: { value: 1 },
      width: { value: 1 },
      dashed: { value: Number(dashed) },
    },
    vertexShader: `${RISE}
      uniform vec2 pixels;
      uniform float width;
      attribute vec3 otherPosition;
      attribute vec2 otherGround, corner;
      varying vec2 inStroke;
      varying vec3 inBox;
      void main() {
        inBox = risen(ground, position);
        mat4 view = projectionMatrix * modelViewMatrix;
        gl_Position = view * vec4(inBox, 1.0);
        vec2 run = (gl_Position - view * vec4(risen(otherGround, otherPosition), 1.0)).xy * pixels / 2.0;
        vec2 outward = run / max(length(run), 1e-6);
        inStroke = vec2(corner.x * (width + 1.0) / 2.0, max(0.0, corner.y) * length(run));
        // Each end overshoots a little, which closes the gap at a bend.
        vec2 offset = 0.2 * width * outward + corner.y * inStroke.x * vec2(-outward.y, outward.x);
        gl_Position.xy += 2.0 * offset / pixels;
      }`,
    fragmentShader: `
      uniform vec3 colour;
      uniform float opacity, width, dashed;
      varying vec2 inStroke;
      varying vec3 inBox;
      void main() {
        float cover = clamp((width + 1.0) / 2.0 - abs(inStroke.x), 0.0, 1.0);
        float gap = dashed * step(0.55, fract(inStroke.y / (9.0 * width)));
        vec3 fromCentre = abs(inBox - 0.5);
        float within = step(max(fromCentre.x, max(fromCentre.y, fromCentre.z)), 0.503);
        gl_FragColor = vec4(colour, opacity * cover * (1.0 - gap) * within);
      }`,
  });
}

const DIMMED = VARIANTS.flatMap((flags, column) => (flags & UNSEEN ? `sprite.x == ${column}.0` : [])).join(" || ");

/**
 * The points, drawn with the 2D view's markers.
 * @param {Shared} shared
 */
export function markerMaterial(shared) {
  return new ShaderMaterial({
    uniforms: { ...shared, atlas: { value: null }, cell: { value: 1 }, core: { value: 1 } },
    transparent: true,
    vertexShader: `${RISE}
      uniform float cell, core;
      attribute vec2 sprite;
      varying vec2 marker;
      varying float strength, share;
      void main() {
        marker = sprite;
        vec3 pinned = vec3(position.xy, clamp(position.z, 0.0, 1.0));
        strength = pinned == position ? 1.0 : 1.0 - 0.6 * rise;
        vec4 seen = modelViewMatrix * vec4(risen(ground, pinned), 1.0);
        // A marker lies on the sheet, which would otherwise cut it in half.
        seen.z += 0.12;
        gl_Position = projectionMatrix * seen;
        // A dimmed one goes behind all else, or it would be a hole in the sheet, and is drawn stronger for that.
        if (${DIMMED}) {
          gl_Position.z = 0.999;
          strength *= 2.6;
        }
        // Most points have no ring or cross, and need only a third of the pixels.
        gl_PointSize = sprite.x < ${ROLELESS}.0 ? core : cell;
        share = gl_PointSize / cell;
      }`,
    fragmentShader: `
      uniform sampler2D atlas;
      varying vec2 marker;
      varying float strength, share;
      void main() {
        vec2 inCell = 0.5 + share * (gl_PointCoord - 0.5);
        vec2 inAtlas = (marker + inCell) / vec2(${VARIANTS.length}, ${boot.tables.classes.length});
        gl_FragColor = texture2D(atlas, vec2(inAtlas.x, 1.0 - inAtlas.y));
        if (gl_FragColor.a < 0.15) discard;
        gl_FragColor.a = min(1.0, gl_FragColor.a * strength);
      }`,
  });
}

/**
 * Stronger tints, since the sheet is translucent.
 * @param {Look} look
 * @returns {Look}
 */
export function deepened(look) {
  /** @param {string} name */
  const named = (name) => {
    const [, colour, tint] = name.match(/^(.*)-(near|far)$/) ?? [];
    if (!colour) return look.named("plain-far");
    // Orange is the lightest, and needs the most.
    const share = (tint === "far" ? 0.18 : 0.14) * (colour === "positive" ? 1.75 : 1);
    return `#${new Color(look.named(name)).lerp(new Color(look.named(colour)), share).getHexString()}`;
  };
  return { ...look, named };
}
