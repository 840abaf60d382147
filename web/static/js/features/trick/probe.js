/** @import { App } from "../app.js" */
/** @import { Lift, Scene, Vec3 } from "../../state/types.js" */
/** @import { Surface } from "./chart.js" */
/** @import { Heat } from "./heat.js" */
/** @import { Terms } from "./terms.js" */
/** @import { Spot } from "./values.js" */
/** @import { Verdict } from "./verdict.js" */

import { t } from "../../state/boot.js";
import { formula, number } from "../../state/format.js";
import { memberName } from "../../state/names.js";
import { addHandle } from "../../views/flat/handle.js";
import { drawMarker } from "../../views/flat/markers.js";
import { claimTaps } from "../../views/pointing.js";
import { el, fill } from "../../widgets/dom.js";
import { checkbox } from "../../widgets/fields.js";
import { colourOf, look } from "../../widgets/look.js";
import { bar, drawAxes, linearAxis, Plot, write } from "./chart.js";
import { column } from "./column.js";
import { heatImage, showHeatKey } from "./heat.js";
import { dot, ring, trace } from "./marks.js";
import { math, Panel, table } from "./panel.js";
import { regresses, SYMBOLS } from "./terms.js";
import { clamp, coordinates, pointName, tuple } from "./values.js";
import { electionTable, sayVerdict } from "./verdict.js";

/**
 * @typedef {object} Parts
 * @property {Vec3} lifted
 * @property {{foot: Vec3, length: number}} [drop]
 * @property {number} bias
 * @property {number} count
 * @property {{index: number, weight: number, k: number, value: number, feature?: string}[]} votes The largest.
 * @property {number} [base] The point q, if the votes are the features' and `bias` is f(q).
 * @property {number} rest The sum of the others.
 *
 * @typedef {Verdict & Parts} Ballot
 * @typedef {Spot & Terms & {ballot?: Ballot, shade?: Heat}} Probe
 */

/** How many votes get a row of the table and a line in the picture. */
const NAMED = 5;

/**
 * A new point: where it lands, and how the training points, or a committee's machines, vote on it.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store, flat, space } = app;
  const panel = new Panel(root, app, signal);
  const verdict = el("div", { id: "probe-verdict" });
  const shade = checkbox(t("probe.shade"), (on) => store.setOptions({ shade: on }), "shade");
  const key = el("p", { class: "heat-key hint" });
  const votes = el("div", { class: "probe-votes" });
  const election = el("div", { id: "probe-election", tabindex: 0, role: "group", "aria-label": t("probe.machines") });
  /** @type {{probe: Probe, scene: Scene} | null} */
  let last = null;
  const plot = new Plot(
    store,
    signal,
    (surface) => last?.probe.ballot && drawVotes(surface, last.probe.ballot, last.probe),
  );
  fill(panel.body, el("div", { class: "probe-side" }, verdict, shade.element, key), election, votes, plot.element);

  const args = () => ({ at: store.option("probe"), shade: store.option("shade") });
  const watch = panel.watch("probe", args, (/** @type {Probe} */ probe, scene) => {
    if (probe.shade || last?.probe.shade) flat.underlays.redraw();
    last = { probe, scene };
    show();
  });

  panel.onBlocked = () => {
    last = null;
    flat.overlays.redraw();
    space.overlays.redraw();
  };

  function show() {
    if (!last) return;
    const { probe, scene } = last;
    const withModel = store.withModel;
    const ballot = withModel ? probe.ballot : undefined;
    panel.lead.textContent = withModel ? leadOf(probe, scene) : t("probe.lead.hidden");
    fill(verdict, ...describe(probe, scene, app));
    key.hidden = !probe.shade;
    if (probe.shade) showHeatKey(key, probe.shade);
    election.hidden = !ballot?.election;
    votes.hidden = !ballot;
    plot.element.hidden = !ballot || !election.hidden;
    if (ballot?.election) fill(election, electionTable(ballot.election, scene, probe.pair));
    if (ballot) fill(votes, voteTable(ballot, probe, scene));
    if (ballot) plot.update(t("probe.chart", { count: ballot.count, score: number(ballot.score) }));
    flat.overlays.redraw();
    space.overlays.redraw();
  }

  // The handle follows the hand at once, without waiting for the server.
  const position = () => {
    const given = store.option("probe");
    const [xmin, xmax, ymin, ymax] = flat.window;
    const across = given && given[0] >= xmin && given[0] <= xmax;
    // In regression only x is given, and p rides the curve.
    if (last && regresses(last.probe))
      return [(across ? given : last.probe.at)[0], store.withModel ? clamp(last.probe.at[1], ymin, ymax) : ymin];
    return across && given[1] >= ymin && given[1] <= ymax ? given : last?.probe.at;
  };
  const onMove = (/** @type {number[]} */ point) => store.setOptions({ probe: point });
  addHandle(flat, { label: t("probe.handle"), position, onMove }, signal).setAttribute(
    "aria-describedby",
    "probe-verdict",
  );
  claimTaps((_, view, tap) => {
    if (view !== flat || !tap) return false;
    onMove(flat.toData(tap));
    return true;
  }, signal);
  paintProbe(app, watch.fresh, position, signal);
  store.follow("probe", flat.overlays.redraw, signal);
  store.follow("shade", shade.show, signal);
  store.followModel(show, signal);
  store.on("look", show, signal);
}

/**
 * @param {Probe} probe
 * @param {Scene} scene
 */
function leadOf({ loss, pair, ballot }, { machine }) {
  if (pair) return t(pair[0] < 0 ? "probe.lead.rest" : "probe.lead.pairs");
  if (ballot?.base !== undefined) return t("probe.lead.features", { point: pointName(ballot.base) });
  const outcome = machine?.threshold && loss !== "logistic" ? "threshold" : loss;
  const voters = { hinge: "support", tube: "support", novelty: "support", perceptron: "mistakes" }[
    /** @type {string} */ (loss)
  ];
  return t("probe.lead", { voters: t(`probe.voters.${voters ?? "all"}`), outcome: t(`probe.total.${outcome}`) });
}

/**
 * @param {Probe} probe
 * @param {Scene} scene
 * @param {App} app
 */
function describe(probe, scene, { store, flat }) {
  const { ballot } = probe;
  const axes = regresses(probe) ? 1 : 2;
  const [at, scaled] = [coordinates(probe.at.slice(0, axes), flat.window), tuple(probe.scaled.slice(0, axes))];
  const place = [
    el("p", { class: "math" }, axes > 1 ? `p = ${at}` : `x = ${at.slice(1, -1)}`),
    scene.standardize && el("p", { class: "hint" }, `${t("trick.standardised")} ${scaled}`),
  ];
  if (!store.withModel) return place;
  if (!ballot) return [...place, el("p", { class: "verdict" }, t("probe.undefined"))];
  const { drop } = ballot;
  const inFeatureSpace = store.picture?.lift.kind !== "height";
  return [
    ...place,
    ...sayVerdict(ballot, probe, scene),
    drop && inFeatureSpace && el("p", { class: "hint" }, t("probe.drop", { length: number(drop.length) })),
  ];
}

/**
 * The colours of votes below 0 and above: those of the classes, or else of the regions, that they speak for.
 * @param {Terms} terms
 * @param {"" | "-edge"} [variant]
 */
function sidesOf({ loss, pair = [0, 1] }, variant = "") {
  if (SYMBOLS[loss].measure === "y·f") return pair.map((place) => colourOf(place, variant));
  return ["low", "high"].map((name) => look().named(name + variant));
}

/**
 * @param {Ballot} ballot
 * @param {Terms} terms
 * @param {Scene} scene
 */
function voteTable({ votes, rest, count, bias, score, base }, terms, { data }) {
  const named = votes.slice(0, NAMED);
  const rows = named.map(({ index, feature, weight, k }) => {
    return [feature ? math(formula(feature)) : pointName(index), number(weight), number(k)];
  });
  const values = named.map(({ value }) => value);
  if (count > NAMED) {
    rows.push([t("probe.others", { count: count - NAMED }), "", ""]);
    values.push(votes.slice(NAMED).reduce((sum, { value }) => sum + value, rest));
  }
  rows.push([base === undefined ? t("probe.bias") : math("f(q)"), "", ""]);
  const { parts, total, lost } = column([...values, bias], score);
  const { coef, measure } = SYMBOLS[terms.loss];
  const weight = measure === "y·f" ? "αᵢyᵢ" : `${coef}ᵢ`;
  const heads = base === undefined ? [weight, "× K(xᵢ, p)"] : ["w", "× (T(p) − T(q))"];
  return table([
    [terms.pair && memberName(terms.pair, data), ...heads.map((head) => math(head)), t("probe.vote")],
    ...rows.map((row, i) => [...row, parts[i]]),
    ...(lost ? [[t("probe.rounding"), "", "", lost]] : []),
    [math(regresses(terms) ? "f(x)" : "f(p)"), "", "", total],
  ]);
}

/**
 * A waterfall: each vote starts where the last one ended, and the bias brings them to f.
 * @param {Surface} surface
 * @param {Ballot} ballot
 * @param {Terms} terms
 */
function drawVotes(surface, { votes, rest, count, bias, score, base }, terms) {
  const { ctx } = surface;
  const { muted, ink, accent } = look();
  const [negative, positive] = sidesOf(terms);
  const steps = [...votes.map(({ value }) => value), ...(count > votes.length ? [rest] : []), bias];
  const totals = [0];
  for (const step of steps) totals.push(totals[totals.length - 1] + step);
  // However many votes there are, the bias and f keep room for their labels.
  const wide = Math.max(1, steps.length / 14);
  const biasAt = steps.length - 1;
  const marks = [
    { value: biasAt / 2, label: surface.width > 24 * look().em ? t("probe.axis") : "" },
    { value: biasAt + wide / 2, label: base === undefined ? "b" : "q" },
    { value: biasAt + 1.5 * wide, label: "f" },
  ];
  const end = biasAt + 2 * wide;
  const label = number(score, 2);
  const room = Math.max(50, 9 * label.length);
  const place = drawAxes(surface, { low: 0, high: end, marks }, linearAxis([...totals, score], 5, 0.06), room);
  trace(ctx, [place(0, 0), place(end, 0)], ink, 1);
  steps.forEach((step, i) => {
    const [width, colour] = i === biasAt ? [wide, muted] : [1, step > 0 ? positive : negative];
    trace(ctx, [place(i + 0.9 * width, totals[i + 1]), place(i + 1.1 * width, totals[i + 1])], muted, 1);
    bar(ctx, place(i + 0.1 * width, totals[i]), place(i + 0.9 * width, totals[i + 1]), colour);
  });
  bar(ctx, place(end - 0.9 * wide, 0), place(end - 0.1 * wide, score), accent);
  const [x, y] = place(end, score);
  write(ctx, label, [x + 3, y], accent, "left");
}

/**
 * Draws the probe in both views: with its strongest voters in one, and its drop to the plane in the other.
 * @param {App} app
 * @param {() => Probe | null} fresh
 * @param {() => number[] | undefined} position
 * @param {AbortSignal} signal
 */
function paintProbe({ store, flat, space }, fresh, position, signal) {
  const shownBallot = () => (store.withModel ? fresh()?.ballot : undefined);
  /** @type {(ctx: CanvasRenderingContext2D, place: number[], radius: number) => void} */
  const mark = (ctx, [x, y], radius) => {
    const ballot = shownBallot();
    dot(ctx, [x, y], look().surface, radius);
    if (ballot?.class !== undefined && fresh()?.loss !== "novelty")
      drawMarker(ctx, x, y, 0, 0.45 * radius * look().scale, look(), 0, ballot.class);
    else dot(ctx, [x, y], look().accent, 0.4 * radius);
    ring(ctx, [x, y], "p", radius);
  };

  flat.underlays.add((ctx) => {
    const heat = fresh()?.shade;
    if (!heat) return;
    const { left, top, side } = flat.square;
    ctx.fillStyle = look().surface;
    ctx.fillRect(left, top, side, side);
    ctx.globalAlpha = 0.7;
    ctx.drawImage(heatImage(heat), left, top, side, side);
  }, signal);

  flat.overlays.add((ctx) => {
    const at = position();
    if (!at) return;
    const place = flat.toScreen(at[0], at[1]);
    const probe = fresh();
    // A whole committee has no one machine's voters to show.
    const ballot = probe?.pair && !store.picture?.pair ? undefined : shownBallot();
    const votes = ballot?.votes.filter((vote, i) => i < NAMED && !vote.feature) ?? [];
    ctx.globalAlpha = 0.75;
    for (const { index, value } of votes) {
      const colour = sidesOf(/** @type {Probe} */ (probe), "-edge")[Number(value > 0)];
      trace(ctx, [place, flat.placeOf(index)], colour, 0.4 + 2.6 * (Math.abs(value / votes[0].value) || 0));
    }
    ctx.globalAlpha = 1;
    const base = ballot?.base;
    if (base !== undefined) ring(ctx, flat.placeOf(base), "q", 7);
    mark(ctx, place, 10);
  }, signal);

  space.overlays.add((ctx, { window, lift }) => {
    const probe = fresh();
    if (!probe?.ballot || (regresses(probe) && !store.withModel)) return;
    const ground = probe.at.map((value, k) => (value - window[2 * k]) / (window[2 * k + 1] - window[2 * k]));
    const lifted = inBox(probe.ballot.lifted, lift);
    const place = space.toScreen(ground, lifted);
    const drop = shownBallot()?.drop;
    if (drop && space.rise.values[0] === 1) {
      const foot = space.toScreen(ground, inBox(drop.foot, lift));
      trace(ctx, [place, foot], look().surface, 5);
      trace(ctx, [place, foot], look().accent, 2.5);
      dot(ctx, foot, look().surface, 4);
      dot(ctx, foot, look().accent, 2.8);
    }
    // Beyond the box it waits at the edge, with an arrow the way that it went.
    const way = lifted[2] > 1 ? -1 : Number(lifted[2] < 0);
    const [x, y] = [place[0], place[1] + 22 * way * look().scale];
    if (way && space.rise.values[0] > 0) {
      trace(ctx, [place, [x, y]], look().accent, 2);
      trace(
        ctx,
        [
          [x - 5, y - 6 * way],
          [x, y],
          [x + 5, y - 6 * way],
        ],
        look().accent,
        2,
      );
    }
    // Smaller here, to leave a short drop in sight.
    mark(ctx, place, 7);
  }, signal);
}

/**
 * @param {Vec3} point In the lift's true coordinates.
 * @param {Lift} lift
 */
function inBox(point, { min, max }) {
  return point.map((value, k) => (value - min[k]) / (max[k] - min[k]));
}
