/** @import { Axis, Surface } from "./chart.js" */

import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { el, fill, icon, iconButton, PAUSE, PLAY } from "../../widgets/dom.js";
import { showFill } from "../../widgets/fields.js";
import { look } from "../../widgets/look.js";
import { drawAxes, linearAxis, logAxis, Plot, write } from "./chart.js";
import { dot, ringPoints, trace } from "./marks.js";
import { Panel } from "./panel.js";
import { clamp } from "./values.js";

/**
 * @typedef {{iteration: number, objective: number, violation: number}} Step
 * @typedef {{steps: Step[], stride: number, converged: boolean, tolerance: number}} Recording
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
  let playing = false;
  /** @type {number | undefined} */
  let timer;

  const wanted = () => store.option("iteration");
  const end = () => (last?.steps.length ?? 1) - 1;
  const position = () => last?.steps.findLastIndex(({ iteration }) => iteration <= (wanted() ?? Infinity)) ?? 0;
  /** @param {number} to The last step is the scene's own model, and needs no option. */
  const goTo = (to) => store.setOptions({ iteration: to < end() ? last?.steps[Math.max(to, 0)].iteration : undefined });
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
    const plot = new Plot(store, signal, (surface) => last && draw(surface, last, position()));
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
  fill(panel.body, controls, ...charts.map(({ element }) => element));
  panel.lead.textContent = t("solver.lead");

  panel.watch(
    "recording",
    () => ({}),
    (/** @type {Recording} */ recording) => {
      last = recording;
      show();
    },
  );
  ringPoints(app, () => store.picture?.origin?.ringed?.map((index) => [index]) ?? [], signal);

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
    if (playing) goTo(position() === end() ? 0 : position() + 1);
  }

  function show() {
    if (wanted() === undefined) setPlaying(false);
    if (!last) return;
    const step = last.steps[position()];
    const title = t("solver.step", { iteration: step.iteration, total: last.steps[end()].iteration });
    const origin = store.picture?.origin;
    const drawn = origin?.iteration === step.iteration ? origin : undefined;
    clearTimeout(timer);
    if (playing && drawn) timer = setTimeout(() => goTo(position() + 1), clamp(PLAY_MS / end(), 30, 600));
    fill(
      words,
      el("h3", {}, title),
      el("p", {}, narrate(last, position(), drawn)),
      last.stride > 1 && el("p", { class: "hint" }, t("solver.stride", { stride: last.stride })),
    );
    Object.assign(scrubber, { max: end(), value: position(), ariaValueText: title });
    showFill(scrubber);
    /** @type {const} */ (["objective", "violation"]).forEach((name, k) => {
      fill(
        charts[k].caption,
        `${t(`solver.${name}`)} `,
        el("strong", { class: "trick-reading" }, number(step[name], 4)),
      );
      const [from, to] = [0, end()].map((at) => number(last?.steps[at][name] ?? 0));
      charts[k].plot.update(t("solver.chart", { name: t(`solver.${name}`), from, to }));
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

/**
 * @param {Recording} recording
 * @param {number} position
 * @param {{moved?: number, ringed?: number[]}} [drawn] How many points' α changed, and which.
 */
function narrate({ steps, converged }, position, { moved = 0, ringed = [] } = {}) {
  if (position === steps.length - 1) return t(converged ? "solver.converged" : "solver.stopped");
  if (position === 0) return t("solver.start");
  if (moved === 2) return t("solver.pair", { first: ringed[0] + 1, second: ringed[1] + 1 });
  return moved > 0 && t("solver.newton", { count: moved });
}

/** @type {(surface: Surface, recording: Recording, position: number) => void} */
function drawObjective(surface, { steps }, position) {
  const values = steps.map(({ objective }) => objective);
  drawHistory(surface, steps, values, linearAxis(values, 4, 0.05), position);
}

/** @type {(surface: Surface, recording: Recording, position: number) => void} */
function drawViolation(surface, { steps, tolerance }, position) {
  const values = steps.map(({ violation }) => Math.max(FLOOR, Math.log10(violation)));
  const limit = Math.log10(tolerance);
  const up = logAxis(Math.floor(Math.min(limit - 1, ...values)), Math.ceil(Math.max(...values)), 4);
  const place = drawHistory(surface, steps, values, up, position);
  const [x, y] = place(0, limit);
  trace(surface.ctx, [[x, y], place(steps[steps.length - 1].iteration, limit)], look().ink, 1, [4, 3]);
  write(surface.ctx, t("solver.tolerance"), [x + 4, y + 9 * look().scale], look().muted, "left");
}

/**
 * Draws values against the iteration, strongly as far as a position.
 * @param {Surface} surface
 * @param {Step[]} steps
 * @param {number[]} values
 * @param {Axis} up
 * @param {number} position
 */
function drawHistory(surface, steps, values, up, position) {
  const total = steps[steps.length - 1].iteration;
  const place = drawAxes(surface, linearAxis([0, total], clamp(total, 1, 5)), up, 20);
  const line = steps.map(({ iteration }, k) => place(iteration, values[k]));
  trace(surface.ctx, line, look().muted, 1);
  trace(surface.ctx, line.slice(0, position + 1), look().accent, 2.2);
  dot(surface.ctx, line[position], look().accent);
  return place;
}
