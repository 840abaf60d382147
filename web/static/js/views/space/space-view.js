/** @import { Look } from "../../widgets/look.js" */
/** @import { Store } from "../../state/store.js" */
/** @import { Picture } from "../../state/types.js" */
/** @import { Camera } from "./camera.js" */

import { boot, t } from "../../state/boot.js";
import { namesOf } from "../../state/names.js";
import { declared } from "../../state/options.js";
import { find, freshCanvas, painted } from "../../widgets/dom.js";
import { Layers, nearestTo } from "../../widgets/layers.js";
import { look } from "../../widgets/look.js";
import { Glide } from "../../widgets/motion.js";
import { paced, watchHurry } from "../pacing.js";
import { drawBoxLabels } from "./box-labels.js";
import { alongPlane, drawnNormal, limited, Projection, rising } from "./camera.js";
import { drawLandmarks } from "./landmarks.js";
import { listenForOrbit } from "./orbit.js";
import { StageKeeper } from "./stage-keeper.js";

/**
 * @typedef {object} Shot Everything that one drawing of the 3D view depends on.
 * @property {Picture} picture
 * @property {Camera} camera
 * @property {Projection} projection
 * @property {number} rise From 0, flat, to 1, lifted.
 * @property {number} fold From 0, where points rise straight up, to 1, where they go to their own places.
 * @property {boolean} hurried Whether speed matters more than detail.
 * @property {boolean} withModel
 * @property {Look} look
 */

const TURN_MS = 600;
const RISE_MS = 2200;

/** @type {WeakMap<Picture, Picture>} The stage builds anew for each new object. */
const ofMembers = new WeakMap();

/** @param {Picture} picture As its lift shows it, which may be of one member of a whole committee. */
function inLift(picture) {
  if (picture.member && !ofMembers.has(picture)) ofMembers.set(picture, { ...picture, ...picture.member });
  return ofMembers.get(picture) ?? picture;
}

/** The picture of the lift. Its camera, rise and fold are the options `cam`, `rise` and `fold`. */
export class SpaceView {
  /** Takes the pointer's events. */
  element = find("#space");
  /** @type {Layers<[Picture]>} Painted on top. */
  overlays;
  /** How far the points have risen. It trails the option while they move. */
  rise = new Glide([1], () => this.#onRise());
  /** How far an upright lift has gone over into the projection. */
  fold = new Glide([0], () => this.#onRise());
  /** Called as the points move. */
  onRise = () => {};
  #store;
  /** Where the camera rests. It is chosen anew only for another kind of picture, so that it holds still under a slider. */
  #home = { camera: /** @type {Camera} */ (declared("cam")?.default), kind: "" };
  #camera = new Glide(this.#home.camera, () => this.#redraw());
  #redraw;
  #hurried;
  #top = find("#space-overlay", HTMLCanvasElement);
  #stage;
  /** @type {Shot | null} */
  #shot = null;
  /** Whether changes come straight from the hand, and so need no smoothing. */
  #direct = true;
  /** Where the fold is heading. */
  #folded = 0;

  /**
   * @param {Store} store
   * @param {import("../../transport/types.js").Transport} transport
   * @param {Promise<unknown>} [three] Settles once three.js is there.
   */
  constructor(store, transport, three) {
    this.#store = store;
    this.#redraw = paced(store, () => this.#draw(), { first: true });
    this.overlays = new Layers(paced(store, () => this.#drawOverlays()));
    this.#hurried = watchHurry(store, this.#redraw);
    this.#stage = new StageKeeper(this.element, store, transport, this.#redraw);
    store.follow("cam", () => this.#aim(this.#direct ? 0 : TURN_MS));
    store.follow("rise", () => this.#lift());
    store.on("options", () => this.#unfold());
    store.followModel(this.#redraw);
    this.#direct = false;
    store.on(["picture", "look"], this.#redraw);
    store.on("picture", () => this.#onPicture());
    new ResizeObserver(() => {
      this.#draw();
      this.#drawOverlays();
    }).observe(this.element);
    const inLesson = () => store.option("card") !== undefined;
    listenForOrbit(this.element, (change) => this.#directly(() => this.turn(change)), inLesson);
    // WebGL takes a while to start, which must not hold up the first picture.
    const pictured = new Promise((done) => store.on("picture", () => done(null)));
    /** Settles once the view has first been drawn. */
    this.opened = pictured
      .then(painted)
      .then(() => three)
      .then(() => this.#stage.open())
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

  /** Whether the lift can go on into a projection. */
  get foldable() {
    return Boolean(this.#store.picture?.lift.folds);
  }

  /** How far the points are on their way: 1 when lifted, and 2 when projected. */
  get progress() {
    const [rise] = this.rise.values;
    return rise < 1 ? rise : 1 + this.fold.values[0];
  }

  /** @param {number} progress Where the points go at once. */
  scrub(progress) {
    const [rise, fold] = [Math.min(1, progress), Math.max(0, progress - 1)].map((share) => Number(share.toFixed(3)));
    const folding = { lift: fold > 0 ? "projection" : undefined, fold: fold % 1 || undefined };
    this.#directly(() => this.#store.setOptions({ rise, ...(this.foldable && folding) }));
    this.rise.to([rise], 0);
    this.#folded = fold;
    this.fold.to([fold], 0);
  }

  /** Moves the points on to their next stop, or from the floor if they are at the last. */
  play() {
    if (this.foldable && this.progress >= 1 && this.progress < 2) {
      return this.#store.setOptions({ lift: "projection", fold: undefined });
    }
    if (this.progress >= 1) this.scrub(0);
    // A moment apart, so that a class's followers get both ends.
    setTimeout(() => this.#store.setOptions({ rise: undefined }), 120);
  }

  /**
   * The place in the element of a point, as far as it has risen.
   * @param {ArrayLike<number>} flat In fractions of the window.
   * @param {ArrayLike<number>} lifted In fractions of the box.
   */
  toScreen(flat, lifted) {
    return this.#shot?.projection.toScreen(rising(flat, lifted, this.#shot)) ?? [Number.NaN, Number.NaN];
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
    const home = this.#home.camera;
    if (camera !== "along") return this.#store.options.cam === undefined ? home : limited(camera);
    return lift?.hasPlane ? alongPlane(home, drawnNormal(lift, boot.tables.boxHeight)) : home;
  }

  #onPicture() {
    const { shown } = this.#store;
    if (!shown) return;
    const { scene, picture } = shown;
    const { formulas, folds, kind: liftKind, standing } = picture.lift;
    const kind = JSON.stringify([scene.data.name, scene.kernel.name, formulas, folds || liftKind, standing]);
    const [first, another] = [this.#home.kind === "", kind !== this.#home.kind];
    if (another) this.#home = { camera: picture.lift.home, kind };
    if (first) this.#directly(() => this.#unfold());
    else this.#unfold();
    if (another || this.#store.option("cam") === "along")
      this.#aim(!first && (another || this.#camera.moving) ? TURN_MS : 0);
  }

  #unfold() {
    const fold = this.foldable && this.#store.option("lift") === "projection" ? this.#store.option("fold") : 0;
    if (fold === this.#folded) return;
    this.#folded = fold;
    this.fold.to([fold], this.#direct ? 0 : Math.max(0, fold - this.fold.values[0]) * RISE_MS);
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

  #draw() {
    const { picture, withModel } = this.#store;
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!picture || width === 0 || height === 0) return;
    const { camera } = this;
    const projection = new Projection(camera, width, height, boot.tables.boxHeight, look().em);
    const fold = picture.lift.kind === "projection" && picture.lift.folds ? this.fold.values[0] : 1;
    this.#shot = {
      picture: inLift(picture),
      camera,
      projection,
      rise: this.rise.values[0],
      fold,
      hurried: this.#hurried(),
      withModel,
      look: look(),
    };
    this.#stage.render(this.#shot);
    this.overlays.redraw();
  }

  #drawOverlays() {
    const { ctx } = freshCanvas(this.#top);
    const { shown } = this.#store;
    if (!this.#shot || !shown) return;
    const { x, y } = namesOf(shown.scene.data);
    const lifted = this.#shot.picture.words.axes.map(({ key, formula = "" }) => t(key, { x, y, formula }));
    drawBoxLabels(ctx, this.#shot, { floor: [x, y], lifted });
    drawLandmarks(ctx, this.#shot, (index) => this.placeOf(index));
    this.overlays.paint(ctx, this.#shot.picture);
  }
}
