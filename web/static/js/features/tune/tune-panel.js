/** @import { Landscape } from "./grid.js" */
/** @import { Metric } from "./metrics.js" */

import { t } from "../../state/boot.js";
import { machineOf } from "../../state/machines.js";
import { namingControl } from "../../state/names.js";
import { same } from "../../state/same.js";
import { settingsOf } from "../../state/settings.js";
import { el, fill, perFrame } from "../../widgets/dom.js";
import { segmented } from "../../widgets/fields.js";
import { CellWords } from "./cell-words.js";
import { settingsAt } from "./grid.js";
import { HeatMap, SIGNS } from "./heat-map.js";
import { metricsOf } from "./metrics.js";
import { Survey } from "./survey.js";

const METRICS = ["validation", "training", "test", "support"];

/** @type {import("../app.js").OpenPanel} */
export function open(root, app, signal) {
  const { store } = app;
  const { dense, bounded } = machineOf(store.scene);
  /** @param {string} metric Its name in the catalogue. Only a margin machine's points are support vectors. */
  const nameOf = (metric) => (metric === "support" && !bounded ? "depends" : metric);
  /** @param {Landscape} landscape */
  const wordsOf = (landscape) => new CellWords(landscape, metricsOf(landscape, dense), nameOf);
  /** @param {import("../../state/types.js").Settings | null} settings */
  const preview = (settings) => store.setHand({ trial: same(settings, settingsOf(store.scene)) ? null : settings });
  signal.addEventListener("abort", () => preview(null));
  const redraw = perFrame(() => signal.aborted || show());
  const survey = new Survey(app, redraw, signal);
  /** @param {number} [index] */
  const settingsFor = (index = -1) => {
    return survey.landscape && survey.current && index >= 0 ? settingsAt(survey.landscape, index, store.scene) : null;
  };
  /** @param {number} [index] */
  const go = (index) => store.setScene(settingsFor(index) ?? {});
  const map = new HeatMap({ onPoint: showSetting, onChoose: go });

  const choices = Object.fromEntries(METRICS.map((name) => [name, t(`tune.metric.${nameOf(name)}`)]));
  const metrics = segmented(t("tune.metric"), choices, (metric) => store.setOptions({ metric }));
  const lead = el("p", { class: "lead" });
  const key = el("div", { class: "landscape-key" });
  const readout = el("div", { class: "landscape-readout" });
  const progress = el("progress", { "aria-label": t("tune.progress") });
  const note = el("span", { class: "hint", role: "status" });
  // One button stops, resumes and then goes to the best cell, so that the focus is never lost.
  const onclick = () =>
    survey.landscape?.cells.every(({ state }) => state) ? go(survey.landscape.best) : survey.toggle();
  const action = el("button", { type: "button", class: "button small", onclick });
  const side = el(
    "div",
    { class: "landscape-side" },
    metrics.element,
    lead,
    key,
    readout,
    el("div", { class: "landscape-actions" }, action, progress, note),
  );
  const body = el("div", { class: "landscape" }, map.element, side);
  const message = el("p", { class: "lead landscape-message", role: "status" });
  fill(root, body, message);

  function show() {
    const { landscape, refusal, stopped } = survey;
    body.hidden = !landscape;
    message.hidden = Boolean(landscape);
    const activity = store.queued.includes("landscape") ? t("queue.short") : t("status.working");
    message.textContent = landscape ? "" : refusal || namingControl(store.refusal?.message ?? "") || activity;
    if (!landscape) return preview(null);
    const { cells, best, columns, deviation } = landscape;
    const words = wordsOf(landscape);
    const name = Object.hasOwn(words.metrics, store.option("metric")) ? store.option("metric") : METRICS[0];
    map.show(landscape, words.metrics[name], (i) => words.description(i));
    for (const [i, chip] of [...metrics.element.children].entries())
      chip.toggleAttribute("hidden", !(METRICS[i] in words.metrics));
    metrics.show(name);
    lead.textContent = t(`tune.lead.${deviation && name !== "support" ? "error." : ""}${nameOf(name)}`);
    fill(key, ...keyOf(landscape, words.metrics[name]));

    const done = cells.filter(({ state }) => state).length;
    const complete = done === cells.length;
    Object.assign(progress, { max: cells.length, value: done, hidden: complete });
    action.textContent = t(complete ? "tune.best" : stopped ? "tune.resume" : "tune.stop");
    action.dataset.action = complete ? "best" : stopped ? "resume" : "stop";
    action.disabled = complete && best === undefined;
    const rule = best === undefined ? "tune.noBest" : `tune.bestRule.${columns?.name ?? "kernel"}`;
    const outcome = complete ? t(rule) : "";
    const notes = sampling(landscape, name) || outcome;
    if (note.textContent !== notes) note.textContent = notes;
    action.title = outcome;
    showSetting();
  }

  function showSetting() {
    const { landscape, current } = survey;
    preview(signal.aborted ? null : settingsFor(map.pointed));
    body.ariaBusy = String(!current);
    if (!landscape || !current) return;
    const place = map.mark(landscape, store.scene);
    const index = map.pointed >= 0 ? map.pointed : place.exact ? map.nearest : -1;
    const hint = el("span", { class: "hint" }, t(place.beyond ? "tune.beyond" : "tune.hint"));
    fill(readout, ...(index < 0 ? [hint] : wordsOf(landscape).readout(index)));
  }

  store.follow("metric", redraw, signal);
  store.on("queue", redraw, signal);
  store.on("status", () => survey.landscape || redraw(), signal);
  store.on("scene", showSetting, signal);
}

/**
 * Says so, if a metric is not of all the points.
 * @param {Landscape} landscape
 * @param {string} metric
 */
function sampling({ used, total, testUsed, testTotal }, metric) {
  const parts = [
    used < total && t("tune.sample", { used, total }),
    metric === "test" && testUsed < testTotal && t("tune.sample.test", { used: testUsed, total: testTotal }),
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * The colour scale, and the signs that the landscape uses.
 * @param {Landscape} landscape
 * @param {Metric} metric
 */
function keyOf({ cells, best }, { steps, label, unit }) {
  const edges = [...steps.map((step) => label(step)), unit];
  const shades = edges.map((edge, shade) => el("span", {}, el("i", { "data-shade": shade }), el("span", {}, edge)));
  /** @type {(sign: HTMLElement, text: string) => HTMLElement} */
  const entry = (sign, text) => el("li", {}, sign, text);
  const signs = Object.entries(SIGNS).filter(
    ([state]) => state !== "scored" && cells.some((cell) => cell.state === state),
  );
  return [
    el(
      "div",
      { class: "landscape-scale", role: "img", "aria-label": t("tune.scale", { steps: edges.join(" ") }) },
      ...shades,
    ),
    el(
      "ul",
      {},
      entry(el("i", { class: "setting-sign" }), t("tune.key.current")),
      best !== undefined && entry(el("i", { class: "star" }), t("tune.key.best")),
      ...signs.map(([state, sign]) => entry(el("b", {}, sign), t(`tune.${state}`))),
    ),
  ];
}
