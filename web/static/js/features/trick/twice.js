/** @import { Level } from "../../state/types.js" */
/** @import { Square } from "../../views/flat/paint.js" */
import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { machineOf } from "../../state/machines.js";
import { paintRegions, strokeLines } from "../../views/flat/paint.js";
import { el, fill } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";
import { Plot } from "./chart.js";
import { keyFigure, Panel } from "./panel.js";
import { mismatch } from "./terms.js";

/**
 * @typedef {{boundary: Level, supportVectors: number, bias: number, objective: number, converged: boolean}} Road
 * @typedef {{roads: Road[], difference: {largest: number, same: boolean}}} Twice
 */

/**
 * Two roads to one model: a linear machine on the features, and the kernel machine.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store, flat } = app;
  const panel = new Panel(root, app, signal, { model: true, spaces: ["finite"] });
  /** @type {Twice | null} */
  let last = null;
  const cards = [0, 1].map((k) => {
    const plot = new Plot(store, signal, ({ ctx, width, height }) => {
      if (!last) return;
      const square = { left: 0, top: 0, side: Math.min(width, height) };
      paintRegions(ctx, square, { boundary: last.roads[k].boundary, tints: store.shown?.picture.tints }, look());
      strokeRoad(ctx, square, last.roads[k], k);
    });
    const words = el("div");
    return { plot, words, element: el("div", { class: "road twice-road" }, plot.element, words) };
  });
  const outcome = el("div", { class: "trick-centre" });
  fill(panel.body, cards[0].element, outcome, cards[1].element);
  panel.onBlocked = flat.overlays.redraw;

  const watch = panel.watch(
    "twice",
    () => ({}),
    (/** @type {Twice} */ twice, scene) => {
      last = twice;
      const { task } = machineOf(scene);
      const words = { model: t(`twice.model.${task}`), line: t(task === "regress" ? "trick.curve" : "trick.boundary") };
      const { roads, difference } = twice;
      cards.forEach(({ plot, words: place }, k) => {
        const title = t(k ? "twice.kernel" : "twice.features", words);
        const note = el("p", { class: "hint" }, t(k ? "twice.kernel.note" : "twice.features.note"));
        const warning = !roads[k].converged && el("p", { class: "verdict" }, t("tune.unconverged"));
        fill(place, el("h3", {}, title), warning || note, figures(roads[k]));
        plot.update(t("twice.picture", { ...words, title }));
      });
      const swamped = roads[0].converged && !roads[1].converged;
      const cause = mismatch(
        scene,
        roads.every(({ converged }) => converged),
      );
      panel.lead.textContent = t(swamped && !difference.same ? "twice.swamped" : "twice.lead", words);
      fill(
        outcome,
        keyFigure(number(difference.largest, 2), t("twice.difference")),
        el("p", { class: "hint" }, t(difference.same ? "twice.same" : cause)),
      );
      flat.overlays.redraw();
    },
  );
  flat.overlays.add((ctx) => {
    watch.fresh()?.roads.forEach((road, k) => {
      strokeRoad(ctx, flat.square, road, k);
    });
  }, signal);
}

/** @param {Road} road */
function figures({ supportVectors, bias, objective }) {
  const rows = [
    [t("figures.support"), String(supportVectors)],
    [t("probe.bias"), number(bias, 5)],
    [t("solver.objective"), number(objective, 5)],
  ];
  return el("dl", { class: "facts" }, ...rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)]));
}

/**
 * The first road is a band and the second is dashed, so that both show where they coincide.
 * @param {CanvasRenderingContext2D} ctx
 * @param {Square} square
 * @param {Road} road
 * @param {number} k
 */
function strokeRoad(ctx, square, { boundary }, k) {
  const { accent, surface, ink, scale } = look();
  if (k === 0) return strokeLines(ctx, square, boundary.lines, { colour: accent, width: 8 * scale });
  strokeLines(ctx, square, boundary.lines, { colour: surface, width: 3 * scale });
  strokeLines(ctx, square, boundary.lines, { colour: ink, width: 3 * scale, dash: [2, 2] });
}
