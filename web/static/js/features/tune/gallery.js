/** @import { App } from "../app.js" */
/** @import { Kernel, Marks, Settings, Shown, Sketch, Words } from "../../state/types.js" */

import { boot, inLanguage, t } from "../../state/boot.js";
import { familyOf } from "../../state/kernels.js";
import { equation, namingControl } from "../../state/names.js";
import { same } from "../../state/same.js";
import { settingsOf } from "../../state/settings.js";
import { POSITIVE } from "../../transport/frame.js";
import { drawMarks, markerAtlas } from "../../views/flat/markers.js";
import { paintRegions, strokeLines } from "../../views/flat/paint.js";
import { el, fill, freshCanvas } from "../../widgets/dom.js";
import { figuresOf } from "../../widgets/figures.js";
import { look } from "../../widgets/look.js";

/** About as many points as a thumbnail has room for. */
const MOST_MARKS = 250;

/** @typedef {{sketch?: Sketch, refusal?: Words, details: Words}} Result Empty while its kernel is being trained. */

/**
 * Every kernel on the data of the scene, each a button that goes there.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function kernelGallery({ store, trainer }, signal) {
  const lead = el("p", { class: "lead" }, t("status.working"));
  const kernels = () => boot.tables.families.map(({ name }) => store.kernelOf(name));
  const cards = kernels().map((kernel) => new Card(kernel, (chosen) => store.setScene({ kernel: chosen })));
  const list = el("ul", { class: "kernel-cards" }, ...cards.map(({ element }) => element));

  const settings = () => kernels().map((kernel) => ({ ...settingsOf(store.shown?.scene ?? store.scene), kernel }));
  trainer.watch("kernels", {
    signal,
    args: () => ({ settings: settings() }),
    dependsOn: ({ scene, picture }) => [settings(), scene.data, picture.window],
    onAnswer: (
      /** @type {{results: Result[], used: number, total: number}} */ { results, used, total },
      { scene, args },
    ) => {
      const { shown } = store;
      if (!shown || !same(scene.data, shown.scene.data)) return;
      lead.textContent = t(used < total ? "compare.leadSample" : "compare.lead", {
        penalty: equation("C", scene.C),
        used,
        total,
      });
      for (const [i, result] of results.entries()) cards[i].show(result, args.settings[i], shown);
      showStates();
    },
    onRefusal: ({ message }) => fill(lead, namingControl(message)),
  });

  const showStates = () => {
    for (const card of cards) card.compareWith(store.scene);
  };
  const paint = () => {
    for (const card of cards) card.paint();
  };
  store.on("scene", showStates, signal);
  store.on("look", paint, signal);
  const resizes = new ResizeObserver(paint);
  resizes.observe(list);
  signal.addEventListener("abort", () => resizes.disconnect());
  showStates();
  return { lead, cards: list };
}

/** One kernel's thumbnail and figures. */
class Card {
  #canvas = el("canvas", { "aria-hidden": "true" });
  #details = el("span", { class: "kernel-card-details" });
  #trouble = el("span", { class: "kernel-card-trouble" });
  #figures = el("dl", { class: "pairs" });
  #button;
  #kernel;
  /** @type {import("../../state/types.js").Scene | null} What the card shows. */
  #scene = null;
  /** @type {{sketch: Sketch, marks: Marks} | null} */
  #drawing = null;

  /**
   * @param {Kernel} kernel
   * @param {(kernel: Kernel) => void} onChoose
   */
  constructor(kernel, onChoose) {
    this.#kernel = kernel;
    this.#button = el(
      "button",
      { type: "button", onclick: () => onChoose(this.#kernel) },
      el("b", {}, inLanguage(familyOf(kernel.name)?.title ?? {})),
      this.#details,
      el("span", { class: "kernel-card-picture" }, this.#canvas, this.#trouble),
    );
    this.element = el("li", { class: "kernel-card", "data-kernel": kernel.name }, this.#button, this.#figures);
  }

  /**
   * @param {Result} result
   * @param {Settings} settings
   * @param {Shown} shown Gives the points.
   */
  show({ sketch, refusal, details }, settings, { scene, picture }) {
    if (!refusal && !same(sketch?.window, picture.window)) return;
    this.#kernel = settings.kernel;
    this.#scene = { ...settings, data: scene.data };
    this.#drawing = sketch ? { sketch, marks: thinned(picture.train) } : null;
    this.#details.textContent = inLanguage(details);
    this.#button.title = refusal ? namingControl(inLanguage(refusal)) : this.#details.textContent;
    this.#trouble.textContent = sketch ? (sketch.report.converged ? "" : t("tune.unconverged")) : t("tune.failed");
    fill(this.#figures, ...(sketch ? figuresOf(sketch.report) : []));
    this.paint();
  }

  /**
   * Marks the card if it is the scene's kernel, and fades it if it has fallen behind the scene.
   * @param {import("../../state/types.js").Scene} scene
   */
  compareWith(scene) {
    const chosen = scene.kernel.name === this.#kernel.name;
    this.#button.ariaCurrent = String(chosen);
    this.element.ariaBusy = String(!same(this.#scene, chosen ? scene : { ...scene, kernel: this.#kernel }));
  }

  paint() {
    const { ctx, width } = freshCanvas(this.#canvas);
    if (!this.#drawing) return;
    const { sketch, marks } = this.#drawing;
    const square = { left: 0, top: 0, side: width };
    paintRegions(ctx, square, sketch, look());
    drawMarks(ctx, square, marks, markerAtlas(1.25 * look().scale, look()));
    strokeLines(ctx, square, sketch.boundary.lines, { colour: look().ink, width: 1.4 * look().scale });
  }
}

/**
 * Every so many marks, by class alone. The stride is odd because generated classes alternate.
 * @param {Marks} marks
 * @returns {Marks}
 */
function thinned({ at, flags }) {
  const stride = Math.ceil(flags.length / MOST_MARKS) | 1;
  return {
    at: at.filter((_, i) => (i >> 1) % stride === 0),
    flags: flags.filter((_, i) => i % stride === 0).map((bits) => bits & POSITIVE),
  };
}
