/** @import { Marks, Scene, Settings, Shown, Sketch, Words } from "../../state/types.js" */

import { inLanguage, t } from "../../state/boot.js";
import { namingControl } from "../../state/names.js";
import { same } from "../../state/same.js";
import { drawMarks, markerAtlas } from "../../views/flat/markers.js";
import { bordersOf, paintRegions, strokeLines } from "../../views/flat/paint.js";
import { el, fill, freshCanvas } from "../../widgets/dom.js";
import { figuresOf } from "../../widgets/figures.js";
import { look } from "../../widgets/look.js";

/** About as many points as a thumbnail has room for. */
const MOST_MARKS = 250;

/** @type {Record<string, string>} Refusals that can be put in a few words. */
const BRIEFLY = {
  "error.machine.definite": "definite",
  "error.machine.inseparable": "inseparable",
  "error.machine.nu.small": "nuSmall",
  "error.machine.nu.none": "nuSmall",
  "error.machine.nu.large": "nuLarge",
  "error.machine.component": "component",
  "error.engine.overflow": "overflow",
  "error.engine.overflow.point": "overflow",
};

/**
 * @typedef {object} Result It has neither a sketch nor a refusal while it is being trained.
 * @property {Sketch} [sketch]
 * @property {Words} [refusal]
 * @property {string} [code] The refusal's.
 * @property {Words} details The kernel's settings.
 * @property {Words} machine The machine's.
 */

/** A thumbnail of some settings on the scene's data, with their figures. Its button goes there. */
export class Card {
  details = el("span", { class: "kernel-card-details" });
  figures = el("dl", { class: "pairs" });
  #canvas = el("canvas", { "aria-hidden": "true" });
  #trouble = el("span", { class: "kernel-card-trouble" });
  #button;
  #wanted;
  /** @type {Scene | null} What the card shows. */
  #scene = null;
  /** @type {{sketch: Sketch, marks: Marks} | null} */
  #drawing = null;

  /**
   * @param {Words} title
   * @param {(scene: Scene) => Settings} wanted The card's settings, beside a scene.
   * @param {() => void} onclick
   */
  constructor(title, wanted, onclick) {
    this.#wanted = wanted;
    this.#button = el(
      "button",
      { type: "button", class: "kernel-card-choice", onclick },
      el("b", {}, inLanguage(title)),
      this.details,
      el("span", { class: "kernel-card-picture" }, this.#canvas, this.#trouble),
    );
    this.element = el("li", { class: "kernel-card" }, this.#button, this.figures);
  }

  /** @param {Scene} scene */
  settingsBeside(scene) {
    return this.#wanted(scene);
  }

  /**
   * @param {Result} result
   * @param {Settings} settings
   * @param {Shown} shown Gives the points.
   * @param {number} used How many of them it was trained on.
   */
  show(result, settings, { scene, picture }, used) {
    const { sketch, refusal, code = "" } = result;
    if (!refusal && !same(sketch?.window, picture.window)) return;
    this.#scene = { ...settings, data: scene.data };
    this.#drawing = sketch ? { sketch, marks: thinned(picture.train) } : null;
    this.describe(result, used);
    this.#button.title = refusal ? namingControl(inLanguage(refusal)) : (this.details.textContent ?? "");
    const why = code in BRIEFLY ? t(`compare.why.${BRIEFLY[code]}`) : t("tune.failed");
    this.#trouble.textContent = sketch ? troubleOf(sketch) : why;
    this.paint();
  }

  /**
   * @param {Result} result
   * @param {number} _used
   */
  describe({ sketch, details }, _used) {
    fill(this.details, inLanguage(details));
    fill(this.figures, ...figuresOf(sketch?.figures ?? [], true));
  }

  /**
   * Marks the card if it is the scene's own, and fades it if it has fallen behind the scene.
   * @param {Scene} scene
   */
  compareWith(scene) {
    const wanted = { ...this.#wanted(scene), data: scene.data };
    this.#button.ariaCurrent = String(same(wanted, scene));
    this.element.ariaBusy = String(!same(wanted, this.#scene));
  }

  paint() {
    const { ctx, width } = freshCanvas(this.#canvas);
    if (!this.#drawing) return;
    const { sketch, marks } = this.#drawing;
    const [square, { scale, ink, muted }] = [{ left: 0, top: 0, side: width }, look()];
    paintRegions(ctx, square, sketch, look());
    strokeLines(ctx, square, sketch.contours ?? [], { colour: muted, width: 0.5 * scale });
    drawMarks(ctx, square, marks, markerAtlas(1.25 * scale, look()));
    strokeLines(ctx, square, bordersOf(sketch), { colour: ink, width: 1.4 * scale * sketch.weight });
  }
}

/** @param {Sketch} sketch */
function troubleOf({ report, figures, tooFine }) {
  if (!report.converged) return t("tune.unconverged");
  if (tooFine.length > 0) return t("compare.why.tooFine");
  // A one-class machine that cuts nothing off has no figure but its ν.
  return figures[0]?.name === "nu" ? t("compare.why.noInside") : "";
}

/**
 * Some of the marks, by class alone. The golden ratio picks them, since generated classes take turns.
 * @param {Marks} marks
 * @returns {Marks}
 */
function thinned({ at, flags, classes }) {
  const kept = (/** @type {number} */ i) => (i * 0.6180339887) % 1 < MOST_MARKS / flags.length;
  return {
    at: at.filter((_, i) => kept(i >> 1)),
    flags: flags.filter((_, i) => kept(i)).fill(0),
    classes: classes?.filter((_, i) => kept(i)),
  };
}
