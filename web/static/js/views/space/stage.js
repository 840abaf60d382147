/** @import { Lift } from "../../state/types.js" */
/** @import { Atlas } from "../flat/markers.js" */
/** @import { Shot } from "./space-view.js" */
import * as three from "../../../third_party/three.js";
import { boot } from "../../state/boot.js";
import { colourOf } from "../../widgets/look.js";
import { hasManyRings, markerAtlas, markerRadius } from "../flat/markers.js";
import { bordersOf, paintRegions, stickStrength } from "../flat/paint.js";
import { drawnNormal } from "./camera.js";
import { deepened, markerMaterial, sheetMaterial, strokeMaterial, veilMaterial } from "./materials.js";
import { markerShape, polygonShape, reshape, strokeShape } from "./shapes.js";
import { coarser, sheetHalves } from "./sheet-mesh.js";

const TEXTURE_SIDE = 512;
/** Chromium can hand WebGL a stale copy of a canvas that it keeps on the graphics card. */
const IN_MEMORY = { willReadFrequently: true };
const FLOOR = [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0];

// Colours go to the screen as the style sheet gives them.
three.ColorManagement.enabled = false;

/** Draws the lift with WebGL. Its objects live in fractions of the box. */
export class Stage {
  #renderer;
  #startDrawing;
  #scene = new three.Scene();
  #box = new three.Group();
  #camera = new three.OrthographicCamera(-1, 1, 1, -1, 0, 20);
  #regions = textureOf(Object.assign(document.createElement("canvas"), { width: TEXTURE_SIDE, height: TEXTURE_SIDE }));
  #shared = {
    rise: { value: 1 },
    fold: { value: 1 },
    standing: { value: 0 },
    regions: { value: this.#regions },
    ink: { value: new three.Color() },
    plane: { value: new three.Vector4() },
    pixels: { value: new three.Vector2() },
  };
  /** @type {Shot | null} */
  #drawn = null;
  /** @type {Atlas | null} */
  #atlas = null;
  #thinRings = false;

  #floor = mesh(veilMaterial(this.#shared, true));
  #bareFloor = mesh(veilMaterial(this.#shared));
  #shadow = mesh(strokeMaterial(this.#shared, {}));
  #markers = new three.Points(new three.BufferGeometry(), markerMaterial(this.#shared));
  #sheetUnder = mesh(sheetMaterial(this.#shared, -1));
  #sheetOver = mesh(sheetMaterial(this.#shared, 1));
  #margins = mesh(veilMaterial(this.#shared));
  #plane = mesh(veilMaterial(this.#shared));
  #marginEdges = mesh(strokeMaterial(this.#shared, { dashed: true }));
  #planeEdge = mesh(strokeMaterial(this.#shared, {}));
  #curve = mesh(strokeMaterial(this.#shared, { rises: true }));
  #sticks = mesh(strokeMaterial(this.#shared, {}));
  /** Further machines' planes. An edge alternates between the colours of the two sides. */
  #others = [0, 1, 2].map(() => ({
    plane: mesh(veilMaterial(this.#shared)),
    edge: mesh(strokeMaterial(this.#shared, {})),
    dashes: mesh(strokeMaterial(this.#shared, { dashed: true })),
  }));
  #otherCurves = mesh(strokeMaterial(this.#shared, {}));

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} context
   */
  constructor(canvas, context) {
    this.#renderer = new three.WebGLRenderer({ canvas, context });
    this.#renderer.outputColorSpace = three.LinearSRGBColorSpace;
    // Asking for each shader's log would wait for them one by one.
    this.#renderer.debug.checkShaderErrors = false;
    reshape(this.#floor.geometry, polygonShape([FLOOR]));
    this.#bareFloor.geometry = this.#floor.geometry;
    for (const { edge, dashes } of this.#others) dashes.geometry = edge.geometry;
    // The shadow is the curve before it rises.
    this.#shadow.geometry = this.#curve.geometry;
    this.#shadow.material.uniforms.rise.value = 0;
    this.#startDrawing = starterOf(context);
    this.#box.add(...this.#backToFront(true));
    for (const part of this.#box.children) part.frustumCulled = false;
    this.#box.scale.set(2, 2, 2 * boot.tables.boxHeight);
    this.#box.position.set(-1, -1, -boot.tables.boxHeight);
    this.#scene.add(this.#box);
  }

  /** @param {Shot} shot */
  render(shot) {
    const { picture, look, rise, withModel, projection } = shot;
    const before = this.#drawn;
    const alike = picture === before?.picture && look === before.look && withModel === before.withModel;
    if (!alike || shot.hurried !== before?.hurried) this.#build(shot);
    this.#drawn = shot;
    this.#shared.rise.value = rise;
    this.#shared.fold.value = shot.fold;
    this.#shared.standing.value = Number(Boolean(picture.lift.standing));
    this.#dress(shot);
    this.#aim(shot);
    const [width, height] = [projection.width, projection.height].map((side) => Math.round(side * densityOf(shot)));
    const canvas = this.#renderer.domElement;
    if (canvas.width !== width || canvas.height !== height) this.#renderer.setSize(width, height, false);
    this.#shared.pixels.value.set(width, height);
    this.#renderer.setClearColor(look.surface);
    this.#renderer.render(this.#scene, this.#camera);
    this.#startDrawing(shot.hurried);
  }

  /** @param {boolean} fromOver Whether the eye is on the side of the plane that its normal points to. */
  #backToFront(fromOver) {
    const [far, near] = fromOver ? [this.#sheetUnder, this.#sheetOver] : [this.#sheetOver, this.#sheetUnder];
    const planes = [this.#margins, this.#plane, this.#marginEdges, this.#planeEdge];
    const others = this.#others.flatMap(Object.values);
    return [
      this.#bareFloor,
      this.#floor,
      this.#shadow,
      this.#markers,
      far,
      ...planes,
      near,
      ...others,
      this.#sticks,
      this.#otherCurves,
      this.#curve,
    ];
  }

  /** @param {Shot} shot */
  #build({ picture, look, withModel, hurried }) {
    const { lift } = picture;
    const ctx = /** @type {CanvasRenderingContext2D} */ (this.#regions.image.getContext("2d", IN_MEMORY));
    const side = hurried ? TEXTURE_SIDE / 4 : TEXTURE_SIDE;
    if (ctx.canvas.width !== side) {
      this.#regions.dispose();
      Object.assign(ctx.canvas, { width: side, height: side });
    }
    ctx.fillStyle = look.line;
    ctx.fillRect(0, 0, side, side);
    if (withModel) paintRegions(ctx, { left: 0, top: 0, side }, picture, deepened(look));
    this.#regions.needsUpdate = true;

    const equation = planeOf(lift);
    this.#shared.plane.value.fromArray(equation);
    const [under, over] = sheetHalves(hurried ? coarser(picture) : picture, equation);
    reshape(this.#sheetUnder.geometry, under);
    reshape(this.#sheetOver.geometry, over);
    reshape(this.#markers.geometry, markerShape(picture, withModel));

    const [plane, ...margins] = lift.planes;
    const closed = (/** @type {Float32Array} */ polygon) => [...polygon, ...polygon.subarray(0, 3)];
    this.#thinRings = hasManyRings(picture.train);
    reshape(this.#plane.geometry, polygonShape([plane]));
    reshape(this.#margins.geometry, polygonShape(margins));
    reshape(this.#planeEdge.geometry, strokeShape([closed(plane)]));
    reshape(this.#marginEdges.geometry, strokeShape(margins.map(closed)));
    reshape(this.#curve.geometry, strokeShape(lift.curve, bordersOf(picture)));
    reshape(this.#sticks.geometry, strokeShape(lift.sticks ?? []));
    reshape(this.#otherCurves.geometry, strokeShape(lift.others?.flatMap(({ curve }) => curve) ?? []));
    for (const [k, { plane }] of lift.others?.entries() ?? []) {
      const parts = this.#others[k];
      reshape(parts.plane.geometry, polygonShape(plane));
      reshape(parts.edge.geometry, strokeShape(plane.map(closed)));
    }
  }

  /** @param {Shot} shot */
  #dress(shot) {
    const { picture, look, rise, withModel, projection, hurried } = shot;
    // The plane belongs to the lifted space, so it appears only as the points arrive.
    const arrival = withModel ? Math.max(0, (rise - 0.85) / 0.15) : 0;
    // Seen face on, it covers the whole picture and must be fainter.
    const { eye } = projection.basis;
    const facing = drawnNormal(picture.lift, boot.tables.boxHeight).reduce(
      (sum, part, axis) => sum + part * eye[axis],
      0,
    );
    const veil = arrival * (1 - 0.75 * facing ** 2);
    this.#shared.ink.value.set(look.ink);
    const { standing, upright, unlifted, sticks = [], others = [] } = picture.lift;
    /** @type {(part: ReturnType<typeof mesh>, colour: string, opacity: number, width?: number) => void} */
    const dress = (part, colour, opacity, width) => {
      const { uniforms } = part.material;
      part.visible = opacity > 0;
      uniforms.colour.value.set(colour);
      uniforms.opacity.value = opacity;
      if (width) uniforms.width.value = width * look.scale * densityOf(shot);
    };
    // The floor shows the input plane only for as long as that is a true shadow, and not the sheet over again.
    const away = standing ? 1 : upright ? 0 : rise * shot.fold;
    const shadow = 1 - (unlifted ? rise : away);
    dress(this.#bareFloor, look.line, 0.3 * away);
    dress(this.#floor, look.line, 0.36 * shadow);
    dress(this.#shadow, look.muted, withModel ? shadow : 0, 1.4 * picture.weight);
    dress(this.#plane, look.plane, (standing ? 0.14 : 0.25) * veil);
    dress(this.#margins, look.plane, hurried ? 0 : 0.05 * veil);
    dress(this.#marginEdges, look.plane, 0.85 * arrival, 1);
    dress(this.#planeEdge, look.plane, arrival, 1.7);
    dress(this.#curve, look.ink, Number(withModel), 2.4 * picture.weight);
    dress(this.#sticks, look.problem, sticks.length && arrival * stickStrength(sticks.length), 1.6);
    dress(this.#otherCurves, look.accent, others.length && arrival, 2.2 * picture.weight);
    for (const [k, { plane, edge, dashes }] of this.#others.entries()) {
      const [shown, pair] = [others[k] ? arrival : 0, others[k]?.pair];
      dress(plane, pair ? look.plane : look.accent, 0.13 * shown);
      dress(edge, pair ? colourOf(pair[1]) : look.accent, shown, pair ? 2.2 : 1.7);
      dress(dashes, colourOf(pair?.[0] ?? -1), pair && pair[0] >= 0 ? shown : 0, 2.2);
    }
    const atlas = markerAtlas(
      markerRadius(picture.train.flags.length, 2.4 * projection.unit, look),
      look,
      this.#thinRings,
      densityOf(shot),
    );
    if (atlas === this.#atlas) return;
    this.#atlas = atlas;
    const { uniforms } = this.#markers.material;
    uniforms.atlas.value?.dispose();
    uniforms.atlas.value = textureOf(atlas.canvas);
    uniforms.cell.value = atlas.cell;
    uniforms.core.value = atlas.core;
  }

  /** @param {Shot} shot */
  #aim({ projection: { basis, unit, width, height, middle, boxHeight } }) {
    const right = width / unit / 2;
    Object.assign(this.#camera, { left: -right, right, top: middle / unit, bottom: (middle - height) / unit });
    this.#camera.position.set(...basis.eye).multiplyScalar(10);
    this.#camera.up.set(...basis.up);
    this.#camera.lookAt(0, 0, 0);
    this.#camera.updateProjectionMatrix();

    const { x, y, z } = this.#shared.plane.value;
    const fromOver = x * basis.eye[0] + y * basis.eye[1] + (z * basis.eye[2]) / boxHeight >= 0;
    for (const [order, part] of this.#backToFront(fromOver).entries()) part.renderOrder = order;
  }
}

/**
 * Returns a function that has what was asked for drawn now, while the page gets on with the rest. Chromium puts a
 * flush off until the frame needs the picture, unless something is read back. So a slow device insists, with one
 * pixel that nobody waits for.
 * @param {WebGL2RenderingContext} gl
 */
function starterOf(gl) {
  const pixel = gl.createBuffer();
  return (/** @type {boolean} */ insist) => {
    if (!insist) return gl.flush();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, pixel);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, 4, gl.STREAM_COPY);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, 0);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    gl.flush();
  };
}

/** @param {Shot} shot How many pixels are drawn to one of the page's. */
const densityOf = ({ hurried }) => (hurried ? 0.5 * Math.sqrt(devicePixelRatio) : devicePixelRatio);

/**
 * The coefficients and the constant of the plane in fractions of the box. If it misses the box, all is over it.
 * @param {Lift} lift
 */
function planeOf(lift) {
  const [normal, on] = [drawnNormal(lift, 1), lift.planes[0]];
  return on.length === 0 ? [0, 0, 0, 1] : [...normal, -(normal[0] * on[0] + normal[1] * on[1] + normal[2] * on[2])];
}

/** @param {HTMLCanvasElement} canvas */
function textureOf(canvas) {
  return Object.assign(new three.CanvasTexture(canvas), { generateMipmaps: false, minFilter: three.LinearFilter });
}

/** @param {InstanceType<typeof three.ShaderMaterial>} material */
function mesh(material) {
  return new three.Mesh(new three.BufferGeometry(), material);
}
