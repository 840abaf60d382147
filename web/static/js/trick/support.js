/** @import { Picture, Report } from "../core/types.js" */
import { t } from "../core/boot.js";
import { el, fill } from "../core/dom.js";
import { number, percent } from "../core/format.js";
import { look } from "../core/look.js";
import { strokeLines } from "../flat/paint.js";
import { keyFigure, math, Panel, table } from "./panel.js";
import { Preview } from "./preview.js";

/**
 * @typedef {{picture: Picture, indices: number[], difference: {largest: number, same: boolean}}} Reduced
 * @typedef {{roles: Record<string, number>, reduced?: Reduced}} Support
 */

const ALPHAS = { outside: "0", on: "0 < α < C", inside: "C", wrong: "C" };

/**
 * Only the support vectors matter: retrain on them alone.
 * @type {import("../page/drawer.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store, flat } = app;
  const panel = new Panel(root, app, signal, { model: true });
  const preview = new Preview(store, signal);
  const only = () => store.options.only === "1";
  const onclick = () => store.setOptions({ only: only() ? undefined : "1" });
  const button = el("button", { type: "button", id: "support-toggle", class: "button primary", onclick });
  const [roles, outcome, reports] = [el("div"), el("div", { role: "status" }), el("div")];
  fill(panel.body, roles, el("div", { class: "trick-centre" }, button, outcome), reports);
  panel.lead.textContent = t("support.lead");
  panel.onBlocked = () => preview.clear();

  const watch = panel.watch(
    "support",
    () => ({ only: only() }),
    (/** @type {Support} */ { reduced }, scene) => {
      if (reduced && only()) preview.show(keptOf(reduced), scene, { choice: { only: true }, indices: reduced.indices });
      show();
    },
  );

  function show() {
    if (!only()) preview.clear();
    const [support, whole] = [watch.fresh(), store.shown?.picture];
    if (!support || !whole) return;
    const { report } = whole;
    const reduced = only() ? support.reduced : undefined;
    const count = whole.train.flags.length;
    const rows = Object.entries(ALPHAS).map(([role, alpha]) => {
      return [t(`role.${role}`), report.converged ? math(alpha) : "–", String(support.roles[role] ?? 0)];
    });
    fill(roles, table([["", math("α"), t("support.points")], ...rows]));
    button.textContent = only() ? t("support.undo") : t("support.drop", { count: count - report.supportVectors });
    button.disabled = !only() && count === report.supportVectors;
    fill(
      outcome,
      reduced && keyFigure(number(reduced.difference.largest, 2), t("support.change")),
      el(
        "p",
        { class: "hint" },
        t(
          reduced
            ? explain(reduced, report, support)
            : only()
              ? "trick.working"
              : button.disabled
                ? "support.every"
                : "support.guess",
        ),
      ),
    );
    const [before, after] = [
      figuresOf(report, count),
      reduced ? figuresOf(reduced.picture.report, reduced.indices.length) : [],
    ];
    const names = [t("support.points"), t("figures.support"), t("figures.margin"), t("support.test")];
    const compared = names.map((name, k) => [name, before[k], after[k] ?? "?"]).filter(([, value]) => value);
    fill(reports, table([["", t("support.all"), t("support.alone")], ...compared]));
  }

  flat.underlays.add((ctx) => {
    if (!store.preview || !store.shown) return;
    ctx.globalAlpha = 0.4;
    strokeLines(ctx, flat.square, store.shown.picture.boundary.lines, {
      colour: look().accent,
      width: 9 * look().scale,
    });
  }, signal);
  store.follow("only", show, signal);
}

/**
 * The retrained model's picture, with only the points that it was trained on.
 * @param {Reduced} reduced
 * @returns {Picture}
 */
function keptOf({ picture, indices }) {
  const { train, lift } = picture;
  /** @type {(values: Float32Array, dim: number) => Float32Array} */
  const pick = (values, dim) => Float32Array.from(indices.flatMap((i) => [...values.subarray(dim * i, dim * (i + 1))]));
  return {
    ...picture,
    train: { at: pick(train.at, 2), flags: pick(train.flags, 1) },
    lift: { ...lift, points: pick(lift.points, 3) },
  };
}

/**
 * @param {Report} report
 * @param {number} points
 */
function figuresOf({ supportVectors, margin, test }, points) {
  const width = margin ? number(margin) : t("figures.none");
  return [String(points), String(supportVectors), width, test && percent(test.accuracy)];
}

/**
 * The key of what to say about the retrained model.
 * @param {Reduced} reduced
 * @param {Report} report Of the model on all the points.
 * @param {Support} support
 */
function explain({ difference, picture }, report, { roles }) {
  if (difference.same) return "support.same";
  if (!report.converged || !picture.report.converged) return "trick.unconverged";
  if (!report.definite) return "support.indefinite";
  return roles.on ? "trick.tolerance" : "support.bias";
}
