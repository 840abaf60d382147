/** @import { Axis, Surface } from "./chart.js" */
/** @import { Terms } from "./terms.js" */

import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { el, fill, icon, iconButton, PAUSE, PLAY } from "../../widgets/dom.js";
import { showFill } from "../../widgets/fields.js";
import { look } from "../../widgets/look.js";
import { drawAxes, linearAxis, logAxis, Plot, write } from "./chart.js";
import { exact } from "./exact.js";
import { dot, ringPoints, trace } from "./marks.js";
import { math, Panel, table } from "./panel.js";
import { multiplier, SYMBOLS } from "./terms.js";
import { clamp, subscript } from "./values.js";

/**
 * @typedef {{iteration: number, objective: number, violation: number}} Step
 * @typedef {{steps: Step[], stride: number, every: boolean, converged: boolean, tolerance: number, rounds?: number}} Recording
 * With `every`, the steps between those listed can be shown too. From the step `rounds`, easier problems stand in for the dual.
 * @typedef {{coef: number[], b: number}} Multipliers
 * @typedef {{moved: number, changed?: number[], leap?: boolean, mistake?: {pass: number, measure: number}}} Change
 * @typedef {Step & Terms & Change & {before?: Multipliers, after?: Multipliers}} Move What one step did.
 */

const BACK = "M12 5l-5 5 5 5";
const FORWARD = "M8 5l5 5-5 5";
/** About how long a whole recording plays. */
const PLAY_MS = 14000;
/** Violations below 10 to this power are rounding, and are drawn there. */
const FLOOR = -8;

/**
 * Watch it learn: the solver's iterations, up to the option `iteration` or else to the end.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store } = app;
  const panel = new Panel(root, app, signal, { model: true });
  /** @type {Recording | null} */
  let last = null;
  /** @type {Move | null} */
  let move = null;
  let playing = false;
  /** @type {number | undefined} */
  let timer;

  const wanted = () => store.option("iteration");
  /** @type {number[]} The iterations that can be shown. */
  let stops = [0];
  const end = () => stops.length - 1;
  const position = () => stops.findLastIndex((iteration) => iteration <= (wanted() ?? Infinity));
  /** @param {number} to The last step is the scene's own model, and needs no option. */
  const goTo = (to) => store.setOptions({ iteration: to < end() ? stops[Math.max(to, 0)] : undefined });
  /** Playing keeps to the listed steps, so that a long search does not take long to watch. */
  const playOn = () => goTo(position() + (last?.every ? last.stride : 1));
  /** @param {number} to */
  const stopAt = (to) => {
    setPlaying(false);
    goTo(to);
  };

  const play = el("button", { type: "button", id: "solver-play", class: "button primary", onclick: togglePlay });
  const scrubber = el("input", { type: "range", min: 0, "aria-label": t("solver.scrub") });
  scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));
  const back = iconButton(BACK, t("solver.back"), () => stopAt(position() - 1));
  const forward = iconButton(FORWARD, t("solver.forward"), () => stopAt(position() + 1));
  const words = el("div", { id: "solver-step" });
  const charts = [drawObjective, drawViolation].map((draw) => {
    const plot = new Plot(store, signal, (surface) => last && move && draw(surface, last, move));
    const caption = el("figcaption");
    return { plot, caption, element: el("figure", {}, caption, plot.element) };
  });
  const controls = el(
    "div",
    { class: "solver-controls" },
    el("div", { class: "row" }, play, back, forward),
    scrubber,
    words,
  );
  const numbers = el("div", { id: "solver-numbers", tabindex: 0, role: "group", "aria-label": t("solver.numbers") });
  const history = el("div", { class: "solver-charts" }, ...charts.map(({ element }) => element));
  fill(panel.body, controls, el("div", { class: "solver-view" }, numbers, history));

  panel.watch(
    "recording",
    () => ({}),
    (/** @type {Recording} */ recording) => {
      last = recording;
      stops = recording.steps.map(({ iteration }) => iteration);
      if (recording.every) stops = [...Array(stops[end()] + 1).keys()];
      show();
    },
  );
  const watch = panel.watch(
    "step",
    () => ({ iteration: wanted() }),
    (/** @type {Move} */ answer) => {
      move = answer;
      show();
      redraw();
    },
  );
  // The last step is the scene's own model, whose picture knows of no mistake.
  const lastMistake = () =>
    wanted() === undefined && move?.iteration === stops[end()] && watch.fresh()?.mistake ? move.changed : [];
  const redraw = ringPoints(
    app,
    () => (store.picture?.origin?.ringed ?? lastMistake())?.map((index) => [index]) ?? [],
    signal,
  );

  /** @param {boolean} on */
  function setPlaying(on) {
    playing = on;
    clearTimeout(timer);
    fill(play, icon(on ? PAUSE : PLAY), t(on ? "action.pause" : "solver.play"));
  }

  function stop() {
    setPlaying(false);
    clearTimeout(timer);
  }

  function togglePlay() {
    setPlaying(!playing && end() > 0);
    if (playing && position() === end()) goTo(0);
    else if (playing) playOn();
  }

  function show() {
    if (wanted() === undefined) setPlaying(false);
    if (!last || !move) return;
    const [step, iteration, total] = [move, stops[position()], stops[end()]];
    const kind =
      /** @type {Record<string, string>} */ ({ perceptron: ".perceptron", logistic: ".logistic" })[step.loss] ?? "";
    const byMistakes = step.loss === "perceptron";
    const title = t(byMistakes ? "solver.mistake" : "solver.step", { iteration, total });
    clearTimeout(timer);
    if (playing && store.picture?.origin?.iteration === iteration && step.iteration === iteration)
      timer = setTimeout(playOn, clamp(PLAY_MS / last.steps.length, 30, 600));
    const rounds = kind ? undefined : last.rounds;
    const lead = rounds === undefined ? `solver.lead${kind}` : "solver.lead.rounds";
    fill(panel.lead, t(lead, { symbol: SYMBOLS[step.loss].coef, step: rounds ?? 0 }));
    fill(
      words,
      el("h3", {}, title),
      step.iteration === iteration && el("p", {}, narrate(step)),
      iteration === total &&
        el("p", {}, t(`solver.${last.converged ? "converged" : "stopped"}${byMistakes ? kind : ""}`)),
      last.stride > 1 && !last.every && el("p", { class: "hint" }, t("solver.stride", { stride: last.stride })),
    );
    Object.assign(scrubber, { max: end(), value: position(), ariaValueText: title });
    showFill(scrubber);
    numbers.hidden = !step.after;
    fill(numbers, step.after && multiplierTable(step, step.after));
    charts[1].element.hidden = byMistakes;
    [(/** @type {Step} */ at) => objectiveOf(at, step), (/** @type {Step} */ at) => at.violation].forEach((read, k) => {
      const part = k ? "violation" : "objective";
      const ofRound = step.iteration >= (rounds ?? Infinity) && iteration < total;
      const name = t(`solver.${part}${ofRound ? ".round" : k && byMistakes ? "" : kind}`);
      fill(charts[k].caption, `${name} `, el("strong", { class: "trick-reading" }, number(read(step), 4)));
      const [from, to] = [0, -1].map((at) => number(read(last?.steps.at(at) ?? step)));
      charts[k].plot.update(t("solver.chart", { name, from, to }));
    });
  }

  // A dialog, such as Export, is about the step at which it opened.
  addEventListener("focusin", () => document.querySelector("dialog[open]") && stop(), { signal });
  panel.onBlocked = stop;
  signal.addEventListener("abort", () => clearTimeout(timer));
  store.on("picture", show, signal);
  store.follow("iteration", show, signal);
  setPlaying(false);
}

/** @param {Move} move */
function narrate({ iteration, loss, moved, changed = [], leap, mistake }) {
  const values = { symbol: SYMBOLS[loss].coef, count: moved, first: changed[0] + 1, second: changed[1] + 1 };
  if (iteration === 0)
    return t(loss === "novelty" || loss === "perceptron" ? `solver.start.${loss}` : "solver.start", values);
  if (mistake) return t("solver.wrong", { ...values, pass: mistake.pass, measure: number(mistake.measure) });
  if (loss === "perceptron") return t("solver.wrong.brief", values);
  if (leap) return t("solver.leap", values);
  if (loss === "logistic" || moved > 2) return t("solver.newton", values);
  return moved === 2 && t("solver.pair", values);
}

/**
 * Each multiplier, and b, before a step and after it.
 * @param {Move} move
 * @param {Multipliers} after
 */
function multiplierTable(move, after) {
  const print = (/** @type {Multipliers} */ { coef, b }) => [...coef.map((a) => exact(multiplier(move, a))), exact(b)];
  const [was, is] = [move.before && print(move.before), print(after)];
  const names = [...after.coef.map((_, i) => SYMBOLS[move.loss].coef + subscript(i + 1)), "b"];
  return table([
    ["", ...names.map(math)],
    ...(was ? [[t("support.all"), ...was]] : []),
    [
      t(was ? "support.alone" : "solver.now"),
      ...is.map((text, k) => (was && was[k] !== text ? el("strong", {}, text) : text)),
    ],
  ]);
}

/** @type {(step: Step, terms: Terms) => number} A margin machine's solver reports minus the dual, which it lowers. */
const objectiveOf = ({ objective }, { loss }) =>
  loss === "perceptron" || loss === "logistic" ? objective : -objective;

/** @type {(surface: Surface, recording: Recording, now: Move) => void} */
function drawObjective(surface, { steps }, now) {
  const level = (/** @type {Step} */ step) => objectiveOf(step, now);
  drawHistory(surface, steps, now, level, linearAxis([...steps, now].map(level), 4, 0.05));
}

/** @type {(surface: Surface, recording: Recording, now: Step) => void} */
function drawViolation(surface, { steps, tolerance }, now) {
  const level = (/** @type {Step} */ { violation }) => Math.max(FLOOR, Math.log10(violation));
  const values = steps.map(level);
  const limit = Math.log10(tolerance);
  const up = logAxis(Math.floor(Math.min(limit - 1, ...values)), Math.ceil(Math.max(limit, ...values)), 4);
  const place = drawHistory(surface, steps, now, level, up);
  const [x, y] = place(0, limit);
  trace(surface.ctx, [[x, y], place(steps[steps.length - 1].iteration, limit)], look().ink, 1, [4, 3]);
  write(surface.ctx, t("solver.tolerance"), [x + 4, y + 9 * look().scale], look().muted, "left");
}

/**
 * Draws a value against the iteration, strongly as far as one step.
 * @param {Surface} surface
 * @param {Step[]} steps
 * @param {Step} now
 * @param {(step: Step) => number} valueIn
 * @param {Axis} up
 */
function drawHistory(surface, steps, now, valueIn, up) {
  const total = steps[steps.length - 1].iteration;
  const place = drawAxes(surface, linearAxis([0, total], clamp(total, 1, 5)), up, 20);
  const placeOf = (/** @type {Step} */ step) => place(step.iteration, valueIn(step));
  const past = [...steps.filter(({ iteration }) => iteration < now.iteration), now];
  trace(surface.ctx, steps.map(placeOf), look().muted, 1);
  trace(surface.ctx, past.map(placeOf), look().accent, 2.2);
  dot(surface.ctx, placeOf(now), look().accent);
  return place;
}
