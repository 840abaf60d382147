/** @import { Landscape } from "./grid.js" */
/** @import { Metric } from "./metrics.js" */

import { t } from "../../state/boot.js";
import { percent } from "../../state/format.js";
import { equation } from "../../state/names.js";
import { optionIn } from "../../state/options.js";
import { same } from "../../state/same.js";
import { settingsOf } from "../../state/settings.js";
import { el, fill, perFrame } from "../../widgets/dom.js";
import { segmented } from "../../widgets/fields.js";
import { figure } from "../../widgets/figures.js";
import { settingsAt } from "./grid.js";
import { HeatMap, SIGNS } from "./heat-map.js";
import { METRICS } from "./metrics.js";
import { Survey } from "./survey.js";

/** @type {import("../app.js").OpenPanel} */
export function open(root, app, signal) {
  const { store } = app;
  const metricName = () =>
    Object.hasOwn(METRICS, store.option("metric")) ? store.option("metric") : optionIn({}, "metric");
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

  const choices = Object.fromEntries(Object.keys(METRICS).map((name) => [name, t(`tune.metric.${name}`)]));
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
    message.textContent = landscape ? "" : refusal || activity;
    if (!landscape) return preview(null);
    const name = metricName();
    const { cells, best, used, total } = landscape;
    map.show(landscape, METRICS[name], (i) => describeCell(landscape, i));
    metrics.show(name);
    lead.textContent = t(`tune.lead.${name}`);
    fill(key, ...keyOf(landscape, METRICS[name]));

    const done = cells.filter(({ state }) => state).length;
    const complete = done === cells.length;
    Object.assign(progress, { max: cells.length, value: done, hidden: complete });
    action.textContent = t(complete ? "tune.best" : stopped ? "tune.resume" : "tune.stop");
    action.dataset.action = complete ? "best" : stopped ? "resume" : "stop";
    action.disabled = complete && best === undefined;
    const outcome = complete ? t(best === undefined ? "tune.noBest" : "tune.bestRule") : "";
    const notes = used < total ? t("tune.sample", { used, total }) : outcome;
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
    fill(readout, ...(index < 0 ? [hint] : readoutOf(landscape, index)));
  }

  store.follow("metric", redraw, signal);
  store.on("queue", redraw, signal);
  store.on("scene", showSetting, signal);
}

/**
 * @param {Landscape} landscape
 * @param {number} index
 */
function nameCell({ param, values, penalties }, index) {
  const row = param && values ? [equation(param, values[Math.floor(index / penalties.length)])] : [];
  return [...row, equation("C", penalties[index % penalties.length])].join(t("tune.comma"));
}

/**
 * A cell's figures as name, label and value.
 * @param {import("./grid.js").Cell} cell
 * @returns {[string, string, string][]}
 */
function figuresIn({ validation, training, supportVectors }) {
  return [
    ["validation", t("tune.validation"), percent(validation)],
    ["train", t("compare.train"), percent(training)],
    ["support", t("figures.support"), String(supportVectors)],
  ];
}

/** @param {import("./grid.js").Cell} cell One that has no figures. */
const excuse = ({ state }) => t(`tune.cell.${state ?? "pending"}`);

/**
 * @param {Landscape} landscape
 * @param {number} index
 */
function describeCell(landscape, index) {
  const cell = landscape.cells[index];
  const parts =
    cell.state === "scored" ? figuresIn(cell).map(([, label, value]) => `${label} ${value}`) : [excuse(cell)];
  return [nameCell(landscape, index), ...parts, ...(index === landscape.best ? [t("tune.key.best")] : [])].join(
    t("tune.comma"),
  );
}

/**
 * @param {Landscape} landscape
 * @param {number} index
 */
function readoutOf(landscape, index) {
  const cell = landscape.cells[index];
  const figures = el("dl", { class: "pairs" }, ...figuresIn(cell).map((parts) => figure(...parts)));
  return [
    el("b", {}, nameCell(landscape, index)),
    cell.state === "scored" ? figures : el("span", { class: "hint" }, excuse(cell)),
  ];
}

/**
 * The colour scale, and the signs that the landscape uses.
 * @param {Landscape} landscape
 * @param {Metric} metric
 */
function keyOf({ cells, used, best }, { steps, label, unit }) {
  const edges = [...steps.map((step) => label(step, used)), unit];
  const shades = edges.map((edge, shade) => el("span", {}, el("i", { "data-shade": shade }), el("span", {}, edge)));
  /** @type {(sign: HTMLElement, text: string) => HTMLElement} */
  const entry = (sign, text) => el("li", {}, sign, text);
  const signs = Object.entries(SIGNS).filter(([state]) => cells.some((cell) => cell.state === state));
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
