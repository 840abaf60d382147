/** @import { Grade, Scene } from "../../state/types.js" */
/** @import { Curves, ROC } from "./roc-curve.js" */

import { boot, t } from "../../state/boot.js";
import { percent } from "../../state/format.js";
import { machineOf, withFields } from "../../state/machines.js";
import { namesOf, namingControl } from "../../state/names.js";
import { same } from "../../state/same.js";
import { el, fill, perFrame } from "../../widgets/dom.js";
import { checkbox, slider } from "../../widgets/fields.js";
import { confusionTable, shareText, sum } from "./confusion.js";
import { CurvePlot } from "./roc-curve.js";

/** A class is being missed if its recall is this far below the accuracy. */
const HIDDEN_BY = 0.2;

/** @param {Scene} scene All that its curves depend on. */
const groundsOf = (scene) => ({ ...scene, machine: withFields(scene.machine, { threshold: 0 }) });

/**
 * The ROC curve, and the threshold that moves the model along it. Every figure comes from the picture on the screen.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, { store, trainer }, signal) {
  /** @param {Partial<import("../../state/types.js").Machine>} changes */
  const change = (changes) => store.setScene({ machine: withFields(store.scene.machine, changes) });
  const setThreshold = (/** @type {number} */ threshold) => change({ threshold });
  const plot = new CurvePlot(store, setThreshold);
  const [lead, figures] = [el("p", { class: "lead" }, t("status.working")), el("dl", { class: "roc-figures" })];
  const [areas, holder] = [el("ul", { class: "roc-areas" }), el("div", { class: "roc-threshold" })];
  const reset = el("button", { type: "button", class: "button small", onclick: () => setThreshold(0) }, t("roc.reset"));
  const balance = checkbox(t("roc.balance"), (on) => change({ weights: on ? "balanced" : "equal" }));
  const hint = el("p", { class: "hint" });
  const chart = el(
    "div",
    { class: "roc-chart" },
    el("span", { class: "roc-up" }, t("roc.tpr")),
    plot.element,
    areas,
    el("span", { class: "roc-across" }, t("roc.fpr")),
  );
  const controls = el("div", { class: "roc-controls" }, holder, el("div", {}, balance.element, reset));
  const side = el("div", { class: "roc-side" }, lead, figures, controls, hint);
  fill(root, el("div", { class: "roc" }, chart, side, confusionTable(store, signal)));

  /** @type {unknown} */
  let grounds;
  /** @type {ReturnType<typeof slider> | undefined} */
  let field;
  const showControls = () => {
    const { machine } = store.scene;
    field?.show(machine?.threshold ?? 0);
    reset.ariaDisabled = String(!machine?.threshold);
    balance.show(machine?.weights === "balanced");
    balance.element.hidden = !machineOf(store.scene).weighs || Boolean(machine?.hard);
    fill(hint, t(balance.element.hidden ? "roc.hint" : "roc.hint.weights"));
    chart.ariaBusy = String(!same(grounds, groundsOf(store.scene)));
  };
  const showFigures = perFrame(() => {
    const { picture, shown } = store;
    if (!shown || picture?.report.train.confusion?.length !== 2) return;
    const names = namesOf(shown.scene.data).classes;
    plot.mark(picture.report);
    fill(lead, verdictOn(picture.report.train, names));
    fill(figures, ...figuresOf(picture.report.train, names[1]));
  });
  trainer.watch("roc", {
    signal,
    dependsOn: ({ scene }) => groundsOf(scene),
    onAnswer: (/** @type {Curves} */ curves, { scene }) => {
      [grounds, field] = [groundsOf(scene), thresholdSlider(curves.train, setThreshold)];
      fill(holder, field.element);
      fill(areas, areaOf(curves.train, "train"), curves.test && areaOf(curves.test, "test"));
      plot.show(curves);
      showFigures();
      showControls();
    },
    onRefusal: ({ message }) => fill(lead, namingControl(message)),
  });
  store.on("scene", showControls, signal);
  store.on("picture", showFigures, signal);
  showControls();
  showFigures();
}

/**
 * A slider over all the values that f takes, in round steps.
 * @param {ROC} curve
 * @param {(threshold: number) => void} onChange
 */
function thresholdSlider({ stops }, onChange) {
  const [low, high] = [stops[stops.length - 1].threshold, stops[0].threshold];
  const power = 10 ** Math.floor(Math.log10((high - low) / 100));
  const step = power * ([5, 2].find((multiple) => 100 * multiple * power <= high - low) ?? 1);
  const [sliderMin, sliderMax] = [Math.floor(low / step) * step, Math.ceil(high / step) * step];
  return slider({ ...boot.tables.params.threshold, sliderMin, sliderMax, step }, onChange);
}

/** @type {(curve: ROC, sample: "train" | "test") => HTMLElement} */
const areaOf = ({ area }, sample) =>
  el(
    "li",
    { "data-of": sample },
    t(`roc.area.${sample}`),
    el("b", {}, (area < 1 ? Math.min(0.999, area) : 1).toFixed(3)),
  );

/**
 * @param {Grade} grade
 * @param {string[]} names
 */
function verdictOn({ confusion, accuracy }, names) {
  const missed = confusion.findIndex((counts, kind) => counts[kind] / sum(counts) < accuracy - HIDDEN_BY);
  const kind = missed < 0 ? 1 : missed;
  const [found, count] = [confusion[kind][kind], sum(confusion[kind])];
  const words = { accuracy: percent(accuracy), name: names[kind], found, count, alarms: confusion[1 - kind][kind] };
  return t(missed < 0 ? "roc.lead" : "roc.lead.missed", words);
}

/**
 * Accuracy, recall and precision, each with a bar.
 * @param {Grade} grade
 * @param {string} name The second class's.
 */
function figuresOf({ confusion: [[rejected, alarms], [missed, found]] }, name) {
  const shares = {
    accuracy: [found + rejected, found + rejected + missed + alarms],
    recall: [found, found + missed],
    precision: [found, found + alarms],
  };
  return Object.entries(shares).map(([of, [part, whole]]) => {
    const bar = el("i", { class: "share-bar" });
    bar.style.setProperty("--share", String(part / whole || 0));
    const title = t(`roc.${of}.hint`, { name, part, whole });
    return el("div", { "data-of": of, title }, el("dt", {}, t(`roc.${of}`)), el("dd", {}, shareText(part, whole), bar));
  });
}
