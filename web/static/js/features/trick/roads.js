/** @import { App } from "../app.js" */
/** @import { Kernel, Scene } from "../../state/types.js" */
/** @import { Surface } from "./chart.js" */
/** @import { Spot } from "./values.js" */

import { t } from "../../state/boot.js";
import { number, operand } from "../../state/format.js";
import { machineOf } from "../../state/machines.js";
import { notationOf } from "../../state/names.js";
import { claimTaps } from "../../views/pointing.js";
import { el, fill } from "../../widgets/dom.js";
import { optionSlider } from "../../widgets/fields.js";
import { look } from "../../widgets/look.js";
import { bar, drawAxes, linearAxis, Plot, write } from "./chart.js";
import { ringPoints, trace } from "./marks.js";
import { math, offerPolynomial, Panel, table } from "./panel.js";
import { coordinates, featureName, tuple } from "./values.js";

/**
 * @typedef {object} Roads
 * @property {[number, number]} pair
 * @property {[Spot, Spot]} spots
 * @property {number} dot
 * @property {number} distance
 * @property {number} k
 * @property {string} [shortcut]
 * @property {{a: number, b: number, product: number}[]} [coordinates]
 * @property {string[]} [features]
 * @property {number} [sum]
 * @property {{centre: number[], sums: number[]}} [series]
 */

const DIGITS = 6;

/**
 * Two roads to one number: T(a)·T(b) and K(a, b).
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store, trainer } = app;
  const panel = new Panel(root, app, signal, { spaces: ["finite", "ordered"] });
  const [long, short] = ["long", "short"].map(road);
  const sign = el("p", { class: "road-sign", "aria-hidden": "true" });
  const pair = el("p", { class: "road-pair" });
  const another = el("button", { type: "button", class: "button small", onclick: shuffle }, t("roads.another"));
  const lifted = el("div", { class: "road-scroll", tabindex: 0, role: "group", "aria-label": t("roads.coordinates") });
  const terms = optionSlider(store, "terms", t("roads.terms"));
  /** @type {{roads: Roads, scene: Scene} | null} */
  let last = null;
  const plot = new Plot(store, signal, (surface) => last && drawSeries(surface, last.roads, termsOf(last.roads)));
  const expansion = el("p", { class: "hint" });
  const series = el("div", { class: "road-series" }, el("div", {}, terms.element, expansion), plot.element);
  fill(long.working, lifted, series);
  fill(short.title, t("roads.short"));
  fill(
    panel.body,
    el("div", { class: "row" }, pair, another, el("span", { class: "hint" }, t("roads.pick"))),
    el("div", { class: "roads" }, long.element, sign, short.element),
  );

  const args = () => ({ pair: store.option("pair") });
  const watch = panel.watch("roads", args, (/** @type {Roads} */ roads, scene) => {
    last = { roads, scene };
    fill(pair, ...describePair(roads, scene, app));
    fill(short.working, ...shortWorking(roads, scene.kernel, app));
    fill(short.result, math("K(a, b) = "), el("strong", {}, number(roads.k, DIGITS)));
    fill(lifted, roads.coordinates && featureTable(roads));
    showLongRoad();
    redraw();
  });
  const redraw = ringPoints(app, () => watch.fresh()?.pair.map((index, k) => [index, "ab"[k]]) ?? [], signal);
  panel.onBlocked = redraw;

  /**
   * Unless told, enough terms to come near K and leave a gap to close.
   * @param {Roads} roads
   */
  function termsOf({ series, k }) {
    const near = 1 + (series?.sums.findIndex((sum) => Math.abs(sum - k) <= 0.02 * k) ?? 0);
    return store.option("terms") ?? Math.max(1, near);
  }

  function showLongRoad() {
    if (!last) return;
    const { roads } = last;
    const count = termsOf(roads);
    const sum = number(roads.series ? roads.series.sums[count - 1] : (roads.sum ?? 0), DIGITS);
    panel.lead.textContent = t(roads.series ? "roads.lead.series" : "roads.lead");
    lifted.hidden = Boolean(roads.series);
    series.hidden = !roads.series;
    sign.textContent = sum === number(roads.k, DIGITS) ? "=" : roads.series ? "→" : "≈";
    fill(long.result, math("T(a)·T(b) = "), el("strong", {}, sum));
    fill(long.title, longTitle(roads, count, machineOf(last.scene).task === "regress"));
    if (!roads.series) return;
    terms.show(count);
    expansion.textContent = roads.k > 0 ? t("roads.centre", { centre: tuple(roads.series.centre) }) : t("roads.remote");
    plot.update(t("roads.chart", { count, sum, k: number(roads.k, DIGITS) }));
  }

  /** The server finds a fitting partner for a point taken at random. */
  async function shuffle() {
    const first = Math.floor(Math.random() * (store.picture?.train.flags.length ?? 0));
    const roads = await trainer.ask("roads", { pair: [first, -1] }).catch(() => null);
    if (roads) store.setOptions({ pair: roads.pair });
  }

  let turn = 0;
  claimTaps((index) => {
    const chosen = store.option("pair") ?? watch.fresh()?.pair;
    if (index < 0 || !chosen) return false;
    store.setOptions({ pair: chosen.with(turn++ % 2, index) });
    return true;
  }, signal);
  store.follow("terms", showLongRoad, signal);
}

/** @param {string} name */
function road(name) {
  const [title, working, result] = [el("h3"), el("div", { class: "road-working" }), el("p", { class: "road-result" })];
  return { title, working, result, element: el("div", { class: "road", "data-road": name }, title, working, result) };
}

/**
 * @param {Roads} roads
 * @param {number} terms
 * @param {boolean} onLine Whether y is 0, which leaves one coordinate to a term.
 */
function longTitle({ series, coordinates = [], features }, terms, onLine) {
  if (series) return t("roads.long.series", { count: onLine ? terms : (terms * (terms + 1)) / 2 });
  const constant = features?.filter((source) => !/(?<!e)x|y/.test(source)).length === 1;
  return constant
    ? t("roads.long.constant", { count: coordinates.length - 1 })
    : t("roads.long", { count: coordinates.length });
}

/**
 * @param {Roads} roads
 * @param {Scene} scene
 * @param {App} app
 */
function describePair({ spots }, scene, { flat }) {
  const [{ standardize }, onLine] = [scene, machineOf(scene).task === "regress"];
  const places = spots.map(({ at, scaled }, k) => {
    return math(`${"ab"[k]} = ${standardize || onLine ? tuple(scaled) : coordinates(at, flat.window)}`);
  });
  const notes = [standardize && t("trick.standardised"), onLine && t("trick.line")];
  return [...places, ...notes.map((note) => note && el("span", { class: "hint" }, note))];
}

/** @param {Roads} roads */
function featureTable({ coordinates = [], features }) {
  const names = coordinates.map((_, i) => featureName(features?.[i] ?? `T${i + 1}`));
  return table([
    ["", ...names.map(math)],
    [math("T(a)"), ...coordinates.map(({ a }) => number(a))],
    [math("T(b)"), ...coordinates.map(({ b }) => number(b))],
    [t("roads.product"), ...coordinates.map(({ product }) => number(product))],
  ]);
}

/**
 * @param {Roads} roads
 * @param {Kernel} kernel
 * @param {App} app
 */
function shortWorking({ spots: [a, b], dot, distance, shortcut, series }, kernel, app) {
  if (kernel.map && !shortcut) return [el("p", { class: "hint" }, t("roads.noShortcut")), offerPolynomial(app)];
  /** @param {string} text */
  const line = (text) => el("p", { class: "math" }, text);
  /** @param {number} value */
  const factor = (value) => (value < 0 ? `(${number(value)})` : number(value));
  const notation = shortcut ?? notationOf(kernel);
  const products = a.scaled.map((value, k) => `${factor(value)}×${factor(b.scaled[k])}`).join(" + ");
  const filled = notation
    .replace(" a·b", `×${dot < 0 ? `(${number(dot, 4)})` : number(dot, 4)}`)
    .replace(" ‖a−b‖", "×‖a−b‖")
    .replace("a·b", number(dot, 4))
    .replace("‖a−b‖", operand(number(distance, 4)));
  return [
    line(series ? `‖a−b‖ = ${number(distance, 4)}` : `a·b = ${products} = ${number(dot, 4)}`),
    line(`K(a, b) = ${notation}`),
    !shortcut && notation !== "a·b" && line(`K(a, b) = ${filled}`),
  ];
}

/**
 * The sum after each term, closing on K.
 * @param {Surface} surface
 * @param {Roads} roads
 * @param {number} terms
 */
function drawSeries(surface, { series, k }, terms) {
  if (!series) return;
  const { accent, line, ink } = look();
  const settled = 1 + series.sums.findIndex((sum) => Math.abs(sum - k) <= 1e-4 * k);
  const sums = series.sums.slice(0, Math.max(10, settled, terms));
  const place = drawAxes(surface, linearAxis([0.5, sums.length + 0.5], 6), linearAxis([0, k, ...sums], 3), 18);
  sums.forEach((sum, i) => {
    bar(surface.ctx, place(i + 0.6, 0), place(i + 1.4, sum), i < terms ? accent : line);
  });
  const [x, y] = place(sums.length + 0.5, k);
  trace(surface.ctx, [place(0.5, k), [x, y]], ink, 1.5, [4, 3]);
  write(surface.ctx, "K", [x + 5, y], ink, "left");
}
