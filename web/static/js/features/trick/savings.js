/** @import { Surface } from "./chart.js" */

import { boot, t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { el, fill } from "../../widgets/dom.js";
import { optionSlider } from "../../widgets/fields.js";
import { look } from "../../widgets/look.js";
import { drawAxes, logAxis, Plot, write } from "./chart.js";
import { dot, trace } from "./marks.js";
import { Panel, table } from "./panel.js";

/**
 * @typedef {{numbers: number, bytes: number, operations: number}} Cost
 *
 * @typedef {object} Savings
 * @property {number} dim
 * @property {number} points
 * @property {Cost} lifted
 * @property {Cost} kernel
 * @property {number[][]} curve A dimension, then the operations lifted and by kernel.
 * @property {Record<"lifted" | "kernel", {seconds: number}>} [timing]
 */

/**
 * What the polynomial kernel saves over its features.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store } = app;
  const panel = new Panel(root, app, signal);
  const args = () => ({
    dim: store.option("dim"),
    power: store.option("power") ?? store.shown?.scene.kernel.degree ?? 3,
  });
  const dim = optionSlider(store, "dim", t("savings.dim"), true);
  const power = optionSlider(store, "power", t("savings.power"));
  const costs = el("div", { class: "savings-costs" });
  /** @type {Savings | null} */
  let last = null;
  const plot = new Plot(store, signal, (surface) => last && drawCosts(surface, last));
  panel.lead.textContent = t("savings.lead");
  fill(
    panel.body,
    el("div", { class: "savings-sliders" }, dim.element, power.element, el("p", { class: "hint" }, t("savings.rbf"))),
    costs,
    el("figure", {}, el("figcaption", {}, t("savings.axes")), plot.element),
  );

  panel.watch("savings", args, (/** @type {Savings} */ savings) => {
    last = savings;
    const { lifted, kernel, timing, points } = savings;
    const times = timing ? [timing.lifted, timing.kernel].map(({ seconds }) => duration(seconds)) : ["–", "–"];
    const rows = [
      ["", t("savings.lifted"), t("savings.kernel")],
      [t("savings.numbers"), count(lifted.numbers), count(kernel.numbers)],
      [t("savings.memory", { count: count(points) }), size(lifted.bytes), size(kernel.bytes)],
      [t("savings.operations"), count(lifted.operations), count(kernel.operations)],
      [t("savings.time"), ...times],
    ];
    fill(costs, table(rows), el("p", { class: "hint" }, t(timing ? "savings.measured" : "savings.untimed")));
    plot.update(t("savings.chart", { lifted: count(lifted.operations), kernel: count(kernel.operations) }));
  });
  const showSliders = () => {
    dim.show(args().dim);
    power.show(args().power);
  };
  store.on(["options", "settled"], showSliders, signal);
  showSliders();
}

/** @param {number} value */
const count = (value) => (value < 1e12 ? value.toLocaleString(boot.lang) : number(value));

/** @param {number} bytes */
function size(bytes) {
  const units = ["B", "kB", "MB", "GB", "TB", "PB", "EB", "ZB"];
  const thousands = Math.floor(Math.log10(bytes) / 3);
  const unit = thousands < units.length ? thousands : 0;
  return `${number(bytes / 1000 ** unit)} ${units[unit]}`;
}

/** @param {number} seconds */
function duration(seconds) {
  return seconds < 1e-6 ? `${number(seconds * 1e9, 2)} ns` : `${number(seconds * 1e6, 2)} μs`;
}

/**
 * Operations against the dimension, both on log scales.
 * @param {Surface} surface
 * @param {Savings} savings
 */
function drawCosts(surface, { curve, dim, lifted, kernel }) {
  const { ctx } = surface;
  const { accent, ink, muted } = look();
  const logs = curve.map((row) => row.map(Math.log10));
  const top = Math.max(6, Math.ceil(logs[0][1]));
  const place = drawAxes(surface, logAxis(logs[logs.length - 1][0], logs[0][0], 4), logAxis(0, top, 5), 52);
  const here = [lifted, kernel].map(({ operations }) => place(Math.log10(dim), Math.log10(operations)));
  trace(ctx, here, muted, 1, [3, 3]);
  [accent, ink].forEach((colour, k) => {
    const line = logs.map((row) => place(row[0], row[k + 1]));
    trace(ctx, line, colour, 2);
    dot(ctx, here[k], colour);
    // The two lines end together at degree 1, so their names lean apart.
    write(
      ctx,
      t(k ? "savings.kernel" : "savings.lifted"),
      [line[0][0] + 8, line[0][1] + (k ? 10 : -2)],
      colour,
      "left",
    );
  });
}
