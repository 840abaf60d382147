/** @import { Look } from "../core/look.js" */
/** @import { Picture } from "../core/types.js" */
/** @import { Atlas } from "../flat/markers.js" */
/** @import { Shot } from "./space-view.js" */
import * as three from "../../third_party/three.js";
import { boot } from "../core/boot.js";
import { markerAtlas, markerRadius, plain } from "../flat/markers.js";
import { paintRegions } from "../flat/paint.js";
import { drawnNormal, rising } from "./camera.js";
import { markerMaterial, sheetMaterial } from "./materials.js";
import { sheetGeometry } from "./sheet-mesh.js";

const TEXTURE_SIDE = 512;
/** Chromium can hand WebGL a stale copy of a canvas that it keeps on the graphics card. */
const IN_MEMORY = { willReadFrequently: true };

// Colours go to the screen as the style sheet gives them.
three.ColorManagement.enabled = false;

/** Draws the lift with WebGL. Its objects live in fractions of the box. */
export class Stage {
  #renderer;
  #scene = new three.Scene();
  #box = new three.Group();
  #camera = new three.OrthographicCamera(-1, 1, 1, -1, 0, 20);
  #regions = new three.CanvasTexture(
    Object.assign(document.createElement("canvas"), { width: TEXTURE_SIDE, height: TEXTURE_SIDE }),
  );
  #uniforms = {
    rise: { value: 1 },
    regions: { value: this.#regions },
    ink: { value: new three.Color() },
    plane: { value: new three.Vector4() },
  };
  /** @type {Shot | null} */
  #drawn = null;
  /** @type {Atlas | null} */
  #atlas = null;

  // In the order of drawing: whatever is translucent goes from back to front.
  #floor = this.#add(new three.Mesh(new three.PlaneGeometry().translate(0.5, 0.5, 0), veil({ map: this.#regions })));
  #shadow = this.#add(strokes({ opacity: 0.55 }));
  #markers = this.#add(new three.Points(new three.BufferGeometry(), markerMaterial(this.#uniforms)));
  #farSheet = this.#add(new three.Mesh(new three.BufferGeometry(), sheetMaterial(this.#uniforms)));
  #margins = this.#add(new three.Mesh(new three.BufferGeometry(), veil({})));
  #plane = this.#add(new three.Mesh(new three.BufferGeometry(), veil({})));
  #marginEdges = this.#add(strokes({ dashed: true, dashSize: 0.016, gapSize: 0.014 }));
  #planeEdge = this.#add(strokes({}));
  #nearSheet = this.#add(new three.Mesh(new three.BufferGeometry(), sheetMaterial(this.#uniforms)));
  #curve = this.#add(strokes({}));

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} context
   */
  constructor(canvas, context) {
    this.#renderer = new three.WebGLRenderer({ canvas, context });
    this.#renderer.outputColorSpace = three.LinearSRGBColorSpace;
    this.#regions.generateMipmaps = false;
    this.#regions.minFilter = three.LinearFilter;
    this.#scene.add(this.#box);
    this.#box.scale.set(2, 2, 2 * boot.boxHeight);
    this.#box.position.set(-1, -1, -boot.boxHeight);
    // The curve ends where the sheet does.
    this.#renderer.localClippingEnabled = true;
    this.#curve.material.clipping = true;
    this.#curve.material.clippingPlanes = [1, 1, boot.boxHeight].flatMap((half, axis) => {
      return [-1, 1].map((side) => new three.Plane(new three.Vector3().setComponent(axis, side), half + 0.005));
    });
  }

  /** @param {Shot} shot */
  render(shot) {
    const { picture, look, rise, withModel, projection } = shot;
    const before = this.#drawn;
    const fresh = picture !== before?.picture || look !== before.look || withModel !== before.withModel;
    if (fresh) this.#build(shot);
    if (fresh || rise !== before.rise) this.#raiseCurve(picture, rise);
    this.#drawn = shot;
    this.#uniforms.rise.value = rise;
    this.#dress(shot);
    this.#aim(shot);
    const size = [projection.width, projection.height].map((length) => Math.round(length * devicePixelRatio));
    const canvas = this.#renderer.domElement;
    if (canvas.width !== size[0] || canvas.height !== size[1]) this.#renderer.setSize(size[0], size[1], false);
    this.#renderer.setClearColor(look.surface);
    this.#renderer.render(this.#scene, this.#camera);
  }

  /**
   * @template {InstanceType<typeof three.Mesh> | InstanceType<typeof three.Points>} Part
   * @param {Part} part
   */
  #add(part) {
    part.renderOrder = this.#box.children.length;
    part.frustumCulled = false;
    this.#box.add(part);
    return part;
  }

  /** @param {Shot} shot */
  #build({ picture, look, withModel }) {
    const { lift, train, boundary } = picture;
    const ctx = /** @type {CanvasRenderingContext2D} */ (this.#regions.image.getContext("2d", IN_MEMORY));
    ctx.fillStyle = look.line;
    ctx.fillRect(0, 0, TEXTURE_SIDE, TEXTURE_SIDE);
    if (withModel) paintRegions(ctx, { left: 0, top: 0, side: TEXTURE_SIDE }, picture, deepened(look));
    this.#regions.needsUpdate = true;

    reshape(this.#farSheet, sheetGeometry(picture));
    this.#nearSheet.geometry = this.#farSheet.geometry;
    const markers = new three.BufferGeometry();
    markers.setAttribute("position", new three.BufferAttribute(lift.points, 3));
    markers.setAttribute("ground", new three.BufferAttribute(train.at, 2));
    markers.setAttribute("flags", new three.BufferAttribute((withModel ? train : plain(train)).flags, 1));
    reshape(this.#markers, markers);

    const [plane, ...margins] = lift.planes.map((polygon) => vertices(polygon, 3));
    reshape(this.#plane, filled([plane]));
    reshape(this.#margins, filled(margins));
    retrace(this.#planeEdge, [plane].map(closed));
    retrace(this.#marginEdges, margins.map(closed));
    this.#marginEdges.computeLineDistances();
    retrace(
      this.#shadow,
      boundary.lines.map((line) => vertices(line, 2).map(([x, y]) => [x, y, 0])),
    );
  }

  /**
   * @param {Picture} picture
   * @param {number} rise
   */
  #raiseCurve({ boundary, lift }, rise) {
    const lines = lift.curve.map((line, k) => {
      return vertices(line, 3).map((lifted, i) => rising(boundary.lines[k].subarray(2 * i), lifted, rise));
    });
    retrace(this.#curve, lines);
  }

  /** @param {Shot} shot */
  #dress({ picture, look, rise, withModel, projection }) {
    // The plane belongs to the lifted space, so it appears only as the points arrive.
    const arrival = withModel ? Math.max(0, (rise - 0.85) / 0.15) : 0;
    this.#uniforms.ink.value.set(look.ink);
    this.#floor.material.opacity = 0.36;
    for (const [{ material }, opacity] of /** @type {const} */ ([
      [this.#plane, 0.24],
      [this.#margins, 0.05],
    ])) {
      material.color.set(look.plane);
      material.opacity = opacity * arrival;
    }
    for (const [{ material }, colour, width, opacity] of /** @type {const} */ ([
      [this.#shadow, look.muted, 1.6, Number(withModel)],
      [this.#marginEdges, look.plane, 1, 0.8 * arrival],
      [this.#planeEdge, look.plane, 1.7, arrival],
      [this.#curve, look.ink, 2.4, Number(withModel)],
    ])) {
      material.color.set(colour);
      material.linewidth = width * look.scale * devicePixelRatio;
      material.opacity = opacity;
    }

    const atlas = markerAtlas(markerRadius(picture.train.flags.length, 2.4 * projection.unit, look), look);
    if (atlas === this.#atlas) return;
    this.#atlas = atlas;
    const { uniforms } = this.#markers.material;
    uniforms.atlas.value?.dispose();
    const texture = new three.CanvasTexture(atlas.canvas);
    uniforms.atlas.value = Object.assign(texture, { generateMipmaps: false, minFilter: three.LinearFilter });
    uniforms.cell.value = atlas.cell;
  }

  /** @param {Shot} shot */
  #aim({ picture: { lift }, projection: { basis, unit, width, height, middle, boxHeight } }) {
    const right = width / unit / 2;
    Object.assign(this.#camera, { left: -right, right, top: middle / unit, bottom: (middle - height) / unit });
    this.#camera.position.set(...basis.eye).multiplyScalar(10);
    this.#camera.up.set(...basis.up);
    this.#camera.lookAt(0, 0, 0);
    this.#camera.updateProjectionMatrix();

    const [x, y, z] = drawnNormal(lift, 1);
    const [onX = 0, onY = 0, onZ = 0] = lift.planes[0];
    this.#uniforms.plane.value.set(x, y, z, -(x * onX + y * onY + z * onZ));
    const nearSide = x * basis.eye[0] + y * basis.eye[1] + (z * basis.eye[2]) / boxHeight >= 0 ? 1 : -1;
    this.#nearSheet.material.uniforms.side.value = nearSide;
    this.#farSheet.material.uniforms.side.value = -nearSide;
  }
}

/**
 * Stronger tints, since the sheet is translucent.
 * @param {Look} look
 * @returns {Look}
 */
function deepened(look) {
  /** @type {(tint: string, colour: string, share: number) => string} */
  const mix = (tint, colour, share) => `#${new three.Color(tint).lerp(new three.Color(colour), share).getHexString()}`;
  return {
    ...look,
    negativeNear: mix(look.negativeNear, look.negative, 0.14),
    negativeFar: mix(look.negativeFar, look.negative, 0.18),
    positiveNear: mix(look.positiveNear, look.positive, 0.24),
    positiveFar: mix(look.positiveFar, look.positive, 0.32),
  };
}

/** @param {ConstructorParameters<typeof three.MeshBasicMaterial>[0]} settings */
function veil(settings) {
  const translucent = { transparent: true, depthWrite: false, side: three.DoubleSide, forceSinglePass: true };
  return new three.MeshBasicMaterial({ ...translucent, ...settings });
}

/** @param {ConstructorParameters<typeof three.LineMaterial>[0]} settings */
function strokes(settings) {
  const material = new three.LineMaterial({ transparent: true, depthWrite: false, ...settings });
  return new three.LineSegments2(new three.LineSegmentsGeometry(), material);
}

/**
 * @template {{dispose(): void}} Geometry
 * @param {{geometry: Geometry}} part
 * @param {Geometry} geometry
 */
function reshape(part, geometry) {
  part.geometry.dispose();
  part.geometry = geometry;
}

/**
 * @param {InstanceType<typeof three.LineSegments2>} part
 * @param {number[][][]} lines
 */
function retrace(part, lines) {
  const ends = lines.flatMap((line) => line.slice(1).flatMap((vertex, i) => [...line[i], ...vertex]));
  reshape(part, new three.LineSegmentsGeometry().setPositions(ends));
  part.visible = ends.length > 0;
}

/**
 * @param {Float32Array} values
 * @param {number} dim
 */
function vertices(values, dim) {
  return Array.from({ length: values.length / dim }, (_, i) => Array.from(values.subarray(dim * i, dim * (i + 1))));
}

/** @param {number[][]} polygon */
function closed(polygon) {
  return [...polygon, ...polygon.slice(0, 1)];
}

/** @param {number[][][]} polygons Convex ones. */
function filled(polygons) {
  const fans = polygons.flatMap((polygon) => polygon.slice(2).flatMap((last, i) => [polygon[0], polygon[i + 1], last]));
  return new three.BufferGeometry().setAttribute(
    "position",
    new three.BufferAttribute(Float32Array.from(fans.flat()), 3),
  );
}
