/** @import { Marks } from "../../state/types.js" */
/** @import { Surface } from "./chart.js" */
/** @import { Terms } from "./terms.js" */
import { boot, t } from "../../state/boot.js";
import { WRONG } from "../../transport/frame.js";
import { drawMarker, markerRadius, VARIANTS, variantOf } from "../../views/flat/markers.js";
import { look } from "../../widgets/look.js";
import { drawAxes, linearAxis, logAxis, write } from "./chart.js";
import { dot, ring, trace } from "./marks.js";
import { SYMBOLS } from "./terms.js";
import { clamp } from "./values.js";

/**
 * @typedef {{total: number, complexity?: number, paid?: number, offset?: number, primal?: number, dual?: number}} Balance
 * As trick.Balance explains it.
 * @typedef {{trades: (Balance & {c: number})[], used: number, total: number}} Tradeoff
 * @typedef {{iteration: number, primal?: number, dual: number}} Bracket
 *
 * @typedef {object} Chart
 * @property {number} low
 * @property {number} high
 * @property {number} top
 * @property {{loss: string, line: number[][]}[]} curves The machine's own comes first.
 * @property {number} beyond
 * @property {Balance} balance
 * @property {number} [penalty]
 * @property {boolean} converged
 * @property {number} paying
 * @property {number} count
 * @property {Float32Array} across Each point's place from 0 to 1, or −1 if the machine did not see it.
 * @property {Float32Array} up
 *
 * @typedef {Terms & Chart} Loss
 * @typedef {{name: string, colour: string, width: number, dash?: number[]}} Pen
 */

/** Pixels for the name of the axis, at its right end. */
const NAME_ROOM = 40;
/** The most powers of ten that the trade-off shows. */
const DECADES = 8;

/**
 * Names an axis, and draws lines within the axes.
 * @param {Surface} surface
 * @param {string} name
 * @param {number[][]} corners The bottom left and the top right.
 * @param {[Pen, number[][]][]} lines The first goes on top.
 */
function drawLines({ ctx, width, height }, name, [[left, bottom], [right, top]], lines) {
  write(ctx, name, [width, height - 7 * look().scale], look().ink, "right");
  ctx.save();
  ctx.beginPath();
  ctx.rect(left - 2, top - 4, right - left + 4, bottom - top + 6);
  ctx.clip();
  for (const [pen, places] of lines.toReversed()) {
    const near = places.map(([x, y]) => [x, clamp(y, -1e5, 1e5)]);
    trace(ctx, near, pen.colour, pen.width, pen.dash);
  }
  ctx.restore();
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Pen[]} pens
 * @param {number[]} corner The key's top left.
 */
function drawKey(ctx, pens, [x, y]) {
  const { em, ink, surface } = look();
  ctx.fillStyle = surface;
  const widest = Math.max(...pens.map(({ name }) => ctx.measureText(name).width));
  ctx.globalAlpha = 0.85;
  ctx.fillRect(x - 3, y - 2, 2.2 * em + widest + 6, 1.25 * em * pens.length + 4);
  ctx.globalAlpha = 1;
  pens.forEach(({ name, colour, width, dash }, k) => {
    const level = y + (k + 0.5) * 1.25 * em;
    const ends = [x, x + 1.7 * em].map((end) => [end, level]);
    trace(ctx, ends, colour, width, dash);
    write(ctx, name, [x + 2.2 * em, level], ink, "left");
  });
}

/**
 * The losses, with every point on the machine's own. It returns where each point is.
 * @param {Surface} surface
 * @param {Loss} loss
 * @param {Marks | undefined} marks
 * @param {number} pointed
 */
export function drawLoss(surface, { loss, low, high, top, curves, across, up, pair }, marks, pointed) {
  const { ctx } = surface;
  const { accent, ink, muted, scale, em } = look();
  const axis = linearAxis([low, high], surface.width / (6 * em));
  const place = drawAxes(surface, axis, linearAxis([0, top], 4, 0.05), NAME_ROOM);
  const [[left, bottom], [right, ceiling]] = [place(low, 0), place(high, top)];
  const styles = [
    { colour: ink, width: 1.8 },
    { colour: accent, width: 1.4, dash: [5, 3] },
    { colour: muted, width: 1.4, dash: [1.5, 2.5] },
  ];
  const pens = curves.map((curve, k) => ({ name: t(`loss.name.${curve.loss}`), ...styles[k] }));
  /** @type {[Pen, number[][]][]} */
  const lines = curves.map(({ line }, k) => [pens[k], line.map(([x, y]) => place(x, y))]);
  drawLines(surface, SYMBOLS[loss].measure, [place(low, 0), place(high, top)], lines);
  drawKey(ctx, pens, [low === -high && loss !== "hinge" ? (left + right) / 2 - 4 * em : right - 5 * em, ceiling]);

  /** @param {number} i */
  const placeOf = (i) =>
    across[i] >= 0 ? [left + across[i] * (right - left), bottom + up[i] * (ceiling - bottom)] : [-1e4, -1e4];
  // All lie on one line, so a crowd has only so many places to be seen in.
  const radius = markerRadius(Math.min(across.length, 400), 360 * scale, look());
  const [drawn, cells] = [new Set(), (right - left) / (radius / 2)];
  for (let i = 0; marks && i < across.length; i++) {
    const kind = marks.classes[i];
    // The picture crosses out the vote's mistakes, which are not one member's.
    const flags = pair ? (marks.flags[i] & ~WRONG) | (low + across[i] * (high - low) < 0 ? WRONG : 0) : marks.flags[i];
    const key = (Math.round(across[i] * cells) * 16 + kind) * VARIANTS.length + variantOf(flags);
    if (across[i] < 0 || drawn.has(key)) continue;
    drawn.add(key);
    const [x, y] = placeOf(i);
    drawMarker(ctx, x, y, flags, radius, look(), 0, kind);
  }
  if (across[pointed] >= 0) {
    const [x, y] = placeOf(pointed);
    trace(ctx, [placeOf(pointed), [x, bottom]], accent, 2.5);
    ring(ctx, [x, y], "", 8);
  }
  return placeOf;
}

/**
 * The two parts of the objective and the bare loss along the slider for C, on log scales, with the model's own marked.
 * @param {Surface} surface
 * @param {Loss} loss
 * @param {Tradeoff | null} tradeoff
 * @param {string} paid The name of the second part.
 */
export function drawTradeoff(surface, { loss, balance, penalty }, tradeoff, paid) {
  if (!tradeoff) return;
  const { ctx } = surface;
  const { accent, ink, muted, em } = look();
  const { sliderMin, sliderMax } = boot.tables.params.C;
  const parts = /** @type {const} */ (["complexity", "paid", "total"]);
  const pens = [
    { name: "½‖w‖²", colour: accent, width: 2 },
    { name: paid, colour: ink, width: 2 },
    { name: `Σ${SYMBOLS[loss].loss}`, colour: muted, width: 1.4, dash: [4, 3] },
  ];
  const here = penalty ? Math.log10(penalty) : Math.log10(sliderMax) + 0.7;
  const [low, high] = [Math.min(here, Math.log10(sliderMin)), Math.max(here, Math.log10(sliderMax))];
  const logs = [...tradeoff.trades, balance].flatMap((at) => parts.map((part) => Math.log10(at[part] ?? 0)));
  const known = logs.some(Number.isFinite) ? logs.filter(Number.isFinite) : [0];
  const top = Math.floor(Math.max(...known)) + 1;
  const floor = Math.max(top - DECADES, Math.ceil(Math.min(...known)) - 1);
  const axis = logAxis(low, Math.min(high, penalty ? high : Math.log10(sliderMax)), surface.width / (7 * em));
  if (!penalty) axis.marks.push({ value: here, label: "∞" });
  const place = drawAxes(surface, { ...axis, high }, logAxis(floor, top, 4), NAME_ROOM + 8);
  // A log scale has no place for 0, so a line stops there and says so.
  /** @type {[Pen, number[][]][]} */
  const lines = parts.map((part, k) => {
    const levels = tradeoff.trades.map((trade) => Math.log10(trade[part] ?? 0));
    const end = levels.findLastIndex((level) => level >= floor) + 1;
    const places = tradeoff.trades.slice(0, end).map(({ c }, i) => place(Math.log10(c), levels[i]));
    return [end < levels.length ? { ...pens[k], name: `${pens[k].name} → 0` } : pens[k], places];
  });
  trace(ctx, [place(here, floor), place(here, top)], muted, 1);
  drawLines(surface, "C", [place(low, floor), place(high, top)], lines);
  // Each line is named at its end, clear of the name above.
  const [[, bottom], [, ceiling]] = [place(high, floor), place(high, top)];
  const ends = lines.flatMap(([pen, places]) => places.slice(-1).map(([x, level]) => ({ pen, x, level })));
  let free = ceiling;
  ends
    .sort((a, b) => a.level - b.level)
    .forEach(({ pen, x, level }, k) => {
      const y = clamp(level, free, bottom - (ends.length - 0.5 - k) * 1.15 * em);
      const after = !penalty && pen === pens[0] ? place(here, top)[0] : x; // A hard margin's dot is past the line's end.
      write(
        ctx,
        pen.name,
        [Math.min(after + 6, surface.width - ctx.measureText(pen.name).width), y],
        pen.colour,
        "left",
      );
      free = y + 1.15 * em;
    });
  parts.forEach((part, k) => {
    const level = Math.log10(balance[part] ?? 0);
    if (level >= floor) dot(ctx, place(here, level), pens[k].colour, k < 2 ? 4 : 3);
  });
}

/**
 * The primal coming down and the dual going up. The primal may start far above the chart.
 * @param {Surface} surface
 * @param {Bracket[]} brackets
 */
export function drawBrackets(surface, brackets) {
  const { accent, ink, em } = look();
  const end = brackets[brackets.length - 1];
  const lowest = Math.min(...brackets.map(({ dual }) => dual));
  const highest = Math.max(...brackets.map(({ primal, dual }) => primal ?? dual));
  const reach = Math.max(end.primal ?? end.dual, end.dual + 3 * (end.dual - lowest));
  const up = linearAxis([lowest, Math.min(highest, reach)], 4, 0.05);
  const steps = Math.max(1, end.iteration);
  const place = drawAxes(surface, linearAxis([0, steps], clamp(steps, 1, 4)), up, NAME_ROOM + 4);
  const pens = [
    { name: t("loss.primal.best"), colour: accent, width: 2 },
    { name: t("loss.dual"), colour: ink, width: 2 },
  ];
  /** @type {[Pen, number[][]][]} */
  const lines = /** @type {const} */ (["primal", "dual"]).map((side, k) => [
    pens[k],
    brackets.flatMap((at) => (at[side] === undefined ? [] : [place(at.iteration, at[side])])),
  ]);
  const corner = place(steps, up.high);
  drawLines(surface, t("loss.step"), [place(0, up.low), corner], lines);
  drawKey(surface.ctx, pens, [surface.width - 2.5 * em - surface.ctx.measureText(pens[0].name).width, corner[1]]);
  for (const [pen, places] of lines.toReversed())
    if (places.length > 0) dot(surface.ctx, places[places.length - 1], pen.colour);
}
