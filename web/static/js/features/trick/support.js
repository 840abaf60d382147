/** @import { Picture, Report, Scene } from "../../state/types.js" */
/** @import { Terms } from "./terms.js" */
import { t } from "../../state/boot.js";
import { number, percent } from "../../state/format.js";
import { strokeLines } from "../../views/flat/paint.js";
import { el, fill } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";
import { keyFigure, math, Panel, table } from "./panel.js";
import { conditionsOf, mismatch, SYMBOLS } from "./terms.js";

/** @typedef {Terms & {roles: Record<string, number>, difference?: {largest: number, same: boolean}}} Support */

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

  const watch = panel.watch("support", () => ({ only: only() }), show);

  function show() {
    /** @type {Support | null} */
    const support = watch.fresh();
    if (!support || !store.shown) return;
    const { picture: whole, scene } = store.shown;
    fill(panel.lead, t("support.lead", { symbol: SYMBOLS[support.loss].coef }));
    const { report } = whole;
    const reduced = store.instead?.variant.only ? store.instead.picture : undefined;
    const count = whole.train.flags.length;
    const rows = rolesOf(support, scene).map(([role, alpha]) => {
      return [t(`role.${role}`), report.converged ? math(alpha) : "–", String(support.roles[role] ?? 0)];
    });
    fill(roles, table([["", "", t("support.points")], ...rows]));
    button.textContent = only() ? t("support.undo") : t("support.drop", { count: count - report.supportVectors });
    button.disabled = !only() && [0, count].includes(report.supportVectors);
    const extreme = { 0: "error.trick.unsupported", [count]: "support.every" }[report.supportVectors];
    const idle = only() ? "trick.working" : (extreme ?? "support.guess");
    const line = t(support.loss === "tube" ? "trick.curve" : "trick.boundary");
    const change = reduced && support.difference;
    fill(
      outcome,
      change && keyFigure(number(change.largest, 2), t("support.change")),
      el("p", { class: "hint" }, t(change ? explain(support, scene, report, reduced.report) : idle, { line })),
    );
    const [before, after] = [figuresOf(whole, support), reduced ? figuresOf(reduced, support) : []];
    const compared = before.flatMap(([name, value], k) => (value ? [[t(name), value, after[k]?.[1] ?? "?"]] : []));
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

/**
 * The roles that a point can have, each with its α.
 * @param {Support} support
 * @param {Scene} scene
 */
function rolesOf(support, { machine }) {
  const alphas = conditionsOf(support).map(({ alpha }) => alpha);
  const prefix = support.loss === "hinge" ? "" : `${support.loss}.`;
  const roles = alphas.map((alpha, k) => [prefix + ["outside", "on", "inside"][k], alpha]);
  return prefix || !support.cap ? roles : [...roles, [machine?.threshold ? "across" : "wrong", alphas[2]]];
}

/**
 * @param {Picture} picture
 * @param {Terms} terms
 * @returns {[key: string, value?: string | false][]}
 */
function figuresOf({ report: { supportVectors, margin, test }, train }, { loss }) {
  return [
    ["support.points", String(train.flags.length)],
    ["figures.support", String(supportVectors)],
    ["figures.margin", loss === "hinge" && (margin ? number(margin) : t("figures.none"))],
    ["support.test", test?.confusion && percent(test.accuracy)],
    ["figures.rmse.test", test?.errors && number(test.errors.rmse)],
    ["figures.outside.test", test?.outside !== undefined && percent(test.outside)],
  ];
}

/**
 * The key of what to say about the retrained model.
 * @param {Support} support
 * @param {Scene} scene
 * @param {Report} report Of the model on all the points.
 * @param {Report} reduced
 */
function explain({ difference, roles }, scene, report, reduced) {
  if (difference?.same) return "support.same";
  if (!report.converged || !reduced.converged) return mismatch(scene, false);
  if (!report.definite) return "support.indefinite";
  return Object.keys(roles).some((role) => /\bon$/.test(role)) ? mismatch(scene, true) : "support.bias";
}
