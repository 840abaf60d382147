/** @import { Picture, Report } from "../../state/types.js" */
import { t } from "../../state/boot.js";
import { number, percent } from "../../state/format.js";
import { strokeLines } from "../../views/flat/paint.js";
import { el, fill } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";
import { keyFigure, math, Panel, table } from "./panel.js";

/** @typedef {{roles: Record<string, number>, difference?: {largest: number, same: boolean}}} Support */

const ALPHAS = { outside: "0", on: "0 < α < C", inside: "C", wrong: "C" };

/**
 * Only the support vectors matter: retrain on them alone.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store, flat } = app;
  const panel = new Panel(root, app, signal, { model: true });
  const only = () => store.option("only");
  const onclick = () => store.setOptions({ only: !only() });
  const button = el("button", { type: "button", id: "support-toggle", class: "button primary", onclick });
  const [roles, outcome, reports] = [el("div"), el("div", { role: "status" }), el("div")];
  fill(panel.body, roles, el("div", { class: "trick-centre" }, button, outcome), reports);
  panel.lead.textContent = t("support.lead");

  const watch = panel.watch("support", () => ({ only: only() }), show);

  function show() {
    const [support, whole] = [watch.fresh(), store.shown?.picture];
    if (!support || !whole) return;
    const { report } = whole;
    const reduced = store.instead?.variant.only ? store.instead.picture : undefined;
    const count = whole.train.flags.length;
    const rows = Object.entries(ALPHAS).map(([role, alpha]) => {
      return [t(`role.${role}`), report.converged ? math(alpha) : "–", String(support.roles[role] ?? 0)];
    });
    fill(roles, table([["", math("α"), t("support.points")], ...rows]));
    button.textContent = only() ? t("support.undo") : t("support.drop", { count: count - report.supportVectors });
    button.disabled = !only() && count === report.supportVectors;
    const idle = only() ? "trick.working" : count === report.supportVectors ? "support.every" : "support.guess";
    const change = reduced && support.difference;
    fill(
      outcome,
      change && keyFigure(number(change.largest, 2), t("support.change")),
      el("p", { class: "hint" }, t(change ? explain(support, report, reduced.report) : idle)),
    );
    const [before, after] = [figuresOf(whole), reduced ? figuresOf(reduced) : []];
    const names = [t("support.points"), t("figures.support"), t("figures.margin"), t("support.test")];
    const compared = names.map((name, k) => [name, before[k], after[k] ?? "?"]).filter(([, value]) => value);
    fill(reports, table([["", t("support.all"), t("support.alone")], ...compared]));
  }

  flat.underlays.add((ctx) => {
    if (!store.instead || !store.shown) return;
    ctx.globalAlpha = 0.4;
    strokeLines(ctx, flat.square, store.shown.picture.boundary.lines, {
      colour: look().accent,
      width: 9 * look().scale,
    });
  }, signal);
  store.on("picture", show, signal);
  store.follow("only", show, signal);
}

/** @param {Picture} picture */
function figuresOf({ report: { supportVectors, margin, test }, train }) {
  const width = margin ? number(margin) : t("figures.none");
  return [String(train.flags.length), String(supportVectors), width, test && percent(test.accuracy)];
}

/**
 * The key of what to say about the retrained model.
 * @param {Support} support
 * @param {Report} report Of the model on all the points.
 * @param {Report} reduced
 */
function explain({ difference, roles }, report, reduced) {
  if (difference?.same) return "support.same";
  if (!report.converged || !reduced.converged) return "trick.unconverged";
  if (!report.definite) return "support.indefinite";
  return roles.on ? "trick.tolerance" : "support.bias";
}
