/** @import { Surface } from "./chart.js" */
/** @import { Heat } from "./heat.js" */
/** @import { Roads } from "./roads.js" */
import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { drawMarker } from "../../views/flat/markers.js";
import { el, fill } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";
import { bar, drawAxes, Plot } from "./chart.js";
import { exact } from "./exact.js";
import { belowZero, heatImage, showHeatKey } from "./heat.js";
import { dot, ring, ringPoints, trace } from "./marks.js";
import { Panel, table } from "./panel.js";
import { clamp, pointName } from "./values.js";

/**
 * @typedef {object} Gram
 * @property {Heat} heat
 * @property {number[]} indices The training point of each row.
 * @property {{class: number, count: number}[]} [blocks] The runs of rows that are of one class.
 * @property {number[][]} [values] The matrix itself, for a handful of points.
 * @property {number} points
 * @property {number[]} eigenvalues Falling.
 * @property {number} above
 * @property {number} below
 * @property {number} zeroShare
 * @property {boolean} definite
 * @property {boolean} judged Whether that was found on all the points, and is known of no others.
 */

/** Pixels for the classes' markers along the matrix's top and left. */
const EDGE = 16;
/** The most zero eigenvalues that are drawn. */
const ZEROS = 12;
/** @type {Record<string, number[]>} */
const KEYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * The Gram matrix and its eigenvalues. The cell under the mouse, or else the option `pair`, is linked to its points.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store } = app;
  const panel = new Panel(root, app, signal);
  /** @type {Gram | null} */
  let last = null;
  /** @type {number[] | null} */
  let hovered = null;
  const matrix = new Plot(
    store,
    signal,
    (surface) => last && drawMatrix(surface, last, store.pointed, entry.fresh()?.pair),
  );
  const spectrum = new Plot(store, signal, (surface) => last && drawSpectrum(surface, last));
  const [verdict, caption] = [el("div", { id: "gram-verdict" }), el("figcaption")];
  const [readout, key] = [el("p", { id: "gram-entry" }), el("p", { class: "heat-key hint" })];
  const grid = el(
    "div",
    {
      id: "gram-matrix",
      role: "application",
      tabindex: 0,
      "aria-label": t("gram.keys"),
      "aria-describedby": readout.id,
    },
    matrix.element,
  );
  const printed = el("div", { id: "gram-values" });
  grid.append(printed);
  fill(
    panel.body,
    grid,
    el("div", { class: "gram-words" }, verdict, readout, key),
    el("figure", {}, caption, spectrum.element),
  );
  panel.lead.textContent = t("gram.lead");

  panel.watch(
    "gram",
    () => ({}),
    (/** @type {Gram} */ gram) => {
      last = gram;
      const { above, below, indices } = gram;
      fill(verdict, ...judge(gram));
      matrix.element.hidden = Boolean(gram.values);
      grid.toggleAttribute("data-printed", Boolean(gram.values));
      fill(printed, gram.values && valueTable(gram.values, gram.heat));
      key.hidden = Boolean(gram.values);
      showHeatKey(key, gram.heat);
      caption.textContent = t("gram.spectrum", { above, below, zero: indices.length - above - below });
      matrix.update(t("gram.picture", { count: indices.length }));
      spectrum.update(caption.textContent);
    },
  );
  const args = () => ({ pair: hovered ?? store.option("pair") });
  const entry = panel.watch("roads", args, (/** @type {Roads} */ { pair: [i, j], k }) => {
    fill(readout, `K(${pointName(i)}, ${pointName(j)}) = `, el("strong", {}, last?.values ? exact(k) : number(k)));
    for (const cell of printed.querySelectorAll("[data-pair]"))
      cell.toggleAttribute("data-chosen", cell.getAttribute("data-pair") === `${i},${j}`);
    matrix.redraw();
    redraw();
  });
  const redraw = ringPoints(app, () => entry.fresh()?.pair.map((index, k) => [index, "ab"[k]]) ?? [], signal);
  store.on(["hand", "options"], matrix.redraw, signal);

  /** @param {number[]} cell A row and a column. */
  const pairAt = (cell) => cell.map((k) => last?.indices[clamp(k, 0, last.indices.length - 1)] ?? 0);
  /** @param {MouseEvent} event */
  const pairUnder = ({ offsetX, offsetY, target }) => {
    if (last?.values) return /** @type {Element} */ (target).getAttribute("data-pair")?.split(",").map(Number) ?? null;
    const cell = sideOf(grid.clientWidth, grid.clientHeight) / (last?.indices.length ?? 1);
    return pairAt([offsetY, offsetX].map((offset) => Math.floor((offset - EDGE) / cell)));
  };
  /** @param {number[] | null} pair */
  const hover = (pair) => {
    hovered = pair;
    entry.again();
  };
  grid.addEventListener("pointermove", (event) => hover(event.pointerType === "touch" ? null : pairUnder(event)));
  grid.addEventListener("pointerleave", () => hover(null));
  grid.addEventListener("click", (event) => store.setOptions({ pair: pairUnder(event) ?? store.option("pair") }));
  grid.addEventListener("keydown", (event) => {
    const pair = store.option("pair") ?? entry.fresh()?.pair;
    if (!pair || !Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    hovered = null;
    const stride = event.shiftKey ? 10 : 1;
    const cell = pair.map((index, k) => (last?.indices.indexOf(index) ?? 0) + stride * KEYS[event.key][k]);
    store.setOptions({ pair: pairAt(cell) });
  });
}

/**
 * The matrix as numbers, each on its colour.
 * @param {number[][]} values
 * @param {Heat} heat
 */
function valueTable(values, { shares, largest }) {
  // A long number is cut to the places that matter beside the largest. The chosen cell is read out in full.
  const places = clamp(3 - Math.floor(Math.log10(largest)), 0, 6);
  const print = (/** @type {number} */ k) =>
    exact(k).length > places + 2 && largest > 1e-3 && largest < 1e6 && !exact(k).includes("/")
      ? k.toFixed(places).replace("-", "−")
      : exact(k);
  const numbers = values.map((_, i) => String(i + 1));
  const printed = table([["K", ...numbers], ...values.map((row, i) => [numbers[i], ...row.map(print)])]);
  printed.querySelectorAll("tbody td").forEach((cell, k) => {
    const colour = `color-mix(in srgb, var(${shares[k] < 0 ? "--good" : "--accent"}) ${35 * Math.abs(shares[k])}%, transparent)`;
    /** @type {HTMLElement} */ (cell).style.background = colour;
    cell.setAttribute("data-pair", `${Math.floor(k / values.length)},${k % values.length}`);
  });
  return printed;
}

/**
 * Says whether the kernel is a dot product on these points.
 * @param {Gram} gram
 */
function judge({ below, eigenvalues, indices, points, definite, judged }) {
  const unseen = judged ? (definite ? "judged" : "hidden") : definite ? "yes" : "here";
  const outcome = below > 0 ? "no" : unseen;
  const values = { least: number(eigenvalues[eigenvalues.length - 1]) };
  return [
    el("h3", { "data-outcome": outcome }, t(`gram.${outcome}`)),
    el("p", {}, t(`gram.${outcome}.why`, values)),
    indices.length < points && el("p", { class: "hint" }, t("gram.sample", { count: indices.length, points })),
  ];
}

/** @type {(width: number, height: number) => number} */
const sideOf = (width, height) => Math.min(width, height) - EDGE - 1;

/**
 * @param {Surface} surface
 * @param {Gram} gram
 * @param {number} pointed
 * @param {number[]} [pair]
 */
function drawMatrix({ ctx, width, height }, { heat, indices, blocks = [] }, pointed, pair = []) {
  const { muted, ink } = look();
  const side = sideOf(width, height);
  const [count, end] = [indices.length, EDGE + side];
  /** @param {number} rank */
  const along = (rank) => EDGE + (rank * side) / count;
  /** @type {(at: number, colour: string, width: number) => void} */
  const cross = (at, colour, width) => {
    for (const ends of [EDGE, end]) {
      const corner = [at, at];
      trace(ctx, [[at, ends], corner, [ends, at]], colour, width);
    }
  };
  ctx.imageSmoothingEnabled = side * devicePixelRatio < 2 * count;
  ctx.drawImage(heatImage(heat), EDGE, EDGE, side, side);
  for (const rank of [0, count]) cross(along(rank), muted, 1);
  let first = 0;
  for (const block of blocks) {
    const middle = along(first + block.count / 2);
    if (first > 0) cross(along(first), muted, 1);
    drawMarker(ctx, middle, EDGE / 2, 0, 4, look(), 0, block.class);
    drawMarker(ctx, EDGE / 2 - 1, middle, 0, 4, look(), 0, block.class);
    first += block.count;
  }
  if (indices.includes(pointed)) cross(along(indices.indexOf(pointed) + 0.5), ink, 1.5);
  const [row = -1, column = -1] = pair.map((index) => indices.indexOf(index));
  if (row >= 0 && column >= 0) ring(ctx, [along(column + 0.5), along(row + 0.5)]);
}

/**
 * Eigenvalues as bars up or down, on a log scale that starts where they count as 0.
 * @param {Surface} surface
 * @param {Gram} gram
 */
function drawSpectrum(surface, { eigenvalues, above, below, zeroShare }) {
  const { ctx } = surface;
  const count = eigenvalues.length;
  const zeros = Math.min(ZEROS, count - above - below);
  const shown = [...eigenvalues.slice(0, above), ...Array(zeros).fill(0), ...eigenvalues.slice(count - below)];
  const top = Math.log10(Math.max(eigenvalues[0], -eigenvalues[count - 1]) || 1);
  const floor = top + Math.log10(zeroShare);
  /** @param {number} value */
  const heightOf = (value) => Math.sign(value) * Math.max(0, Math.log10(Math.abs(value)) - floor);
  const powers = [0, 5].map((less) => 10 ** (Math.floor(top) - less));
  const marks = [0, ...powers, ...(below ? powers.map((power) => -power) : [])].map((value) => {
    return { value: heightOf(value), label: number(value) };
  });
  const up = { low: below ? floor - top : 0, high: top - floor, marks };
  const place = drawAxes(surface, { low: 0, high: shown.length, marks: [] }, up, 2);
  const negative = belowZero();
  shown.forEach((value, i) => {
    if (value === 0) dot(ctx, place(i + 0.5, 0), look().muted, 2);
    else bar(ctx, place(i + 0.1, 0), place(i + 0.9, heightOf(value)), value > 0 ? look().accent : negative);
  });
}
