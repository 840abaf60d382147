/** @import { Look } from "../../widgets/look.js" */
/** @import { Store } from "../../state/store.js" */
/** @import { Picture } from "../../state/types.js" */
/** @import { Camera } from "./camera.js" */

import { boot, t } from "../../state/boot.js";
import { namesOf } from "../../state/names.js";
import { declared } from "../../state/options.js";
import { el, find, freshCanvas, painted, perFrame } from "../../widgets/dom.js";
import { Layers, nearestTo } from "../../widgets/layers.js";
import { look } from "../../widgets/look.js";
import { Glide } from "../../widgets/motion.js";
import { paced } from "../pacing.js";
import { drawBoxLabels } from "./box-labels.js";
import { alongPlane, drawnNormal, limited, Projection, rising } from "./camera.js";
import { FigureStage } from "./figure-stage.js";
import { listenForOrbit } from "./orbit.js";

/**
 * @typedef {object} Shot Everything that one drawing of the 3D view depends on.
 * @property {Picture} picture
 * @property {Camera} camera
 * @property {Projection} projection
 * @property {number} rise From 0, flat, to 1, lifted.
 * @property {boolean} withModel
 * @property {Look} look
 */

const HOME = /** @type {Camera} */ (declared("cam")?.default);
const TURN_MS = 600;
const RISE_MS = 2200;

/** The picture of the lift. Its camera and its rise are the options `cam` and `rise`. */
export class SpaceView {
  /** Takes the pointer's events. */
  element = find("#space");
  /** @type {Layers<[Picture]>} Painted on top. */
  overlays = new Layers(perFrame(() => this.#drawOverlays()));
  /** How far the points have risen. It trails the option while they move. */
  rise = new Glide([1], () => this.#onRise());
  /** Called as the points move. */
  onRise = () => {};
  #store;
  #camera = new Glide(HOME, () => this.#redraw());
  #redraw;
  #top = find("#space-overlay", HTMLCanvasElement);
  /** @type {{render(shot: Shot): void} | null} */
  #stage = null;
  /** @type {Shot | null} */
  #shot = null;
  /** Whether changes come straight from the hand, and so need no smoothing. */
  #direct = true;

  /**
   * @param {Store} store
   * @param {import("../../transport/types.js").Transport} transport
   * @param {Promise<unknown>} [three] Settles once three.js is there.
   */
  constructor(store, transport, three) {
    this.#store = store;
    this.#redraw = paced(store, () => this.#draw());
    store.follow("cam", () => this.#aim(this.#direct ? 0 : TURN_MS));
    store.follow("rise", () => this.#lift());
    store.follow("model", this.#redraw);
    this.#direct = false;
    store.on(["picture", "look"], this.#redraw);
    store.on("picture", () => store.option("cam") === "along" && this.#aim(this.#camera.moving ? TURN_MS : 0));
    new ResizeObserver(() => this.#draw()).observe(this.element);
    const inLesson = () => store.option("card") !== undefined;
    listenForOrbit(this.element, (change) => this.#directly(() => this.turn(change)), inLesson);
    // WebGL takes a while to start, which must not hold up the first picture.
    const pictured = new Promise((done) => store.on("picture", () => done(null)));
    /** Settles once the view has first been drawn. */
    this.opened = pictured
      .then(painted)
      .then(() => this.#openStage(transport, three))
      .then(painted);
  }

  /** Where the camera is just now. */
  get camera() {
    return limited(this.#camera.values);
  }

  /** @param {Camera} change Degrees to add and a factor to zoom by. */
  turn([left, up, factor]) {
    const [azimuth, elevation, zoom] = this.#target();
    const camera = limited([azimuth + left, elevation + up, zoom * factor]);
    this.#store.setOptions({ cam: camera.map((value) => Number(value.toFixed(2))) });
  }

  /** @param {number} rise Where the points go at once. */
  scrub(rise) {
    this.#directly(() => this.#store.setOptions({ rise: Number(rise.toFixed(3)) }));
    this.rise.to([rise], 0);
  }

  /** Lifts the points: on from where they are, or from the floor if they are up. */
  play() {
    if (this.rise.values[0] === 1) this.scrub(0);
    // A moment apart, so that a class's followers get both ends.
    setTimeout(() => this.#store.setOptions({ rise: undefined }), 120);
  }

  /**
   * The place in the element of a point, as far as it has risen.
   * @param {ArrayLike<number>} flat In fractions of the window.
   * @param {ArrayLike<number>} lifted In fractions of the box.
   */
  toScreen(flat, lifted) {
    return this.#shot?.projection.toScreen(rising(flat, lifted, this.#shot.rise)) ?? [Number.NaN, Number.NaN];
  }

  /** @param {number} index Of a training point. */
  placeOf(index) {
    if (!this.#shot) return [Number.NaN, Number.NaN];
    const { train, lift } = this.#shot.picture;
    return this.toScreen(train.at.subarray(2 * index), lift.points.subarray(3 * index));
  }

  /**
   * The training point under a pointer, or −1.
   * @param {MouseEvent} event
   */
  nearest(event) {
    return nearestTo(event, this.element, this.#shot?.picture.train.flags.length ?? 0, (i) => this.placeOf(i));
  }

  /** @param {() => void} change */
  #directly(change) {
    this.#direct = true;
    change();
    this.#direct = false;
  }

  #target() {
    const [camera, lift] = [this.#store.option("cam"), this.#store.picture?.lift];
    if (camera !== "along") return limited(camera);
    return lift?.hasPlane ? alongPlane(HOME, drawnNormal(lift, boot.tables.boxHeight)) : HOME;
  }

  /** @param {number} milliseconds */
  #aim(milliseconds) {
    const [azimuth, elevation, zoom] = this.#target();
    const [from] = this.#camera.values;
    const [shortWay] = limited([azimuth - from, 0, 1]);
    // A presenter's drag arrives as many small turns, which must not each take long.
    const degrees = Math.hypot(shortWay, elevation - this.#camera.values[1]);
    this.#camera.to([from + shortWay, elevation, zoom], Math.min(milliseconds, 80 + 25 * degrees));
  }

  #lift() {
    const rise = this.#store.option("rise");
    // Rising explains, so it takes its time; falling only makes ready.
    this.rise.to([rise], this.#direct ? 0 : Math.max(0, rise - this.rise.values[0]) * RISE_MS);
  }

  #onRise() {
    this.#redraw();
    this.onRise();
  }

  /**
   * @param {import("../../transport/types.js").Transport} transport
   * @param {Promise<unknown>} [three]
   */
  async #openStage(transport, three) {
    const canvas = find("#space-base", HTMLCanvasElement);
    const context = canvas.getContext("webgl2", { antialias: false, alpha: false, preserveDrawingBuffer: true });
    canvas.addEventListener("webglcontextrestored", this.#redraw);
    await three;
    if (context) this.#stage = new (await import("./stage.js")).Stage(canvas, context);
    else if (boot.edition !== "file") this.#stage = new FigureStage(this.element, this.#store, transport);
    else this.element.append(el("p", { class: "space-absent" }, t("space.noWebGL")));
    document.documentElement.dataset.webgl = String(context !== null);
    this.#redraw();
  }

  #draw() {
    const { picture, withModel } = this.#store;
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!picture || width === 0 || height === 0) return;
    const { camera } = this;
    const projection = new Projection(camera, width, height, boot.tables.boxHeight, look().em);
    this.#shot = { picture, camera, projection, rise: this.rise.values[0], withModel, look: look() };
    this.#stage?.render(this.#shot);
    this.#drawOverlays();
  }

  #drawOverlays() {
    const { ctx } = freshCanvas(this.#top);
    const { shown } = this.#store;
    if (!this.#shot || !shown) return;
    const { x, y } = namesOf(shown.scene.data);
    drawBoxLabels(ctx, this.#shot, { floor: [x, y], lifted: liftedNames(this.#shot.picture) });
    this.overlays.paint(ctx, this.#shot.picture);
  }
}

/**
 * The names of the lift's three coordinates.
 * @param {Picture} picture
 */
export function liftedNames({ lift }) {
  return lift.kind === "height" ? ["x", "y", "f"] : ["z₁", "z₂", "z₃"];
}
