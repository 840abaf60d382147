/** @import { Scene } from "../../state/types.js" */
/** @import { Terms } from "./terms.js" */
import { t } from "../../state/boot.js";
import { notationOf } from "../../state/names.js";
import { el } from "../../widgets/dom.js";
import { exact, factor, sum } from "./exact.js";
import { regresses } from "./terms.js";
import { featureName, subscript } from "./values.js";

/**
 * @typedef {{times: number, formula: string}} Term
 * @typedef {{coef: number[], b: number, weights?: Term[], collapsed?: Term[]}} Worked
 */

/** The longest w that is listed. */
const MOST_FEATURES = 15;
/** The square roots in the features of low degrees. */
const ROOTS = [2, 3, 6];

/**
 * f in full: as the kernel's expansion and, where there are features, as w and b.
 * @param {Worked} worked
 * @param {Terms} terms
 * @param {Scene} scene
 */
export function writeOut({ coef, b, weights, collapsed }, terms, { kernel, standardize }) {
  /** @type {(name: string, text: string) => HTMLElement} */
  const line = (name, text) => el("p", { class: "math", "data-line": name }, text);
  /** @type {[number, string][]} */
  const expansion = coef.map((a, i) => [a, `K(x${subscript(i + 1)},\u00a0p)`]);
  const listed = weights && weights.length <= MOST_FEATURES ? weights : null;
  const bias = `b\u00a0=\u00a0${exact(b)}`;
  const notes = [standardize && t("worked.standardised"), regresses(terms) && t("worked.line")];
  return [
    line("expansion", `f(p) = ${sum([...expansion, [b, ""]])}`),
    listed
      ? line("map", `T = (${listed.map(({ formula }) => featureName(formula)).join(", ")})`)
      : line("kernel", `K(a, b) = ${notationOf(kernel)}`),
    line("plane", listed ? `w = (${listed.map(({ times }) => exact(times, ROOTS)).join(", ")}), ${bias}` : bias),
    collapsed && line("collapsed", `f = ${sum(collapsed.map(({ times, formula }) => [times, factor(formula)]))}`),
    el("p", { class: "hint" }, notes.filter(Boolean).join(" ")),
  ];
}
