/** @import { Data, Scene } from "../../state/types.js" */
import { t } from "../../state/boot.js";
import { isPenalised } from "../../state/machines.js";
import { memberName } from "../../state/names.js";
import { markerSwatch } from "../../views/flat/markers.js";
import { el } from "../../widgets/dom.js";

/**
 * @typedef {object} Terms How to speak of a model.
 * @property {keyof typeof SYMBOLS} loss
 * @property {string} [cap] The symbol for the most that α may be.
 * @property {number[]} [pair] The classes of a committee's member. The first is −1 for the rest.
 */

/** A point's coefficient, what its loss depends on, and that loss. Only `a` has a sign. */
export const SYMBOLS = {
  hinge: { coef: "α", measure: "y·f", loss: "ξ" },
  logistic: { coef: "α", measure: "y·f", loss: "ℓ" },
  perceptron: { coef: "α", measure: "y·f", loss: "" },
  tube: { coef: "a", measure: "y − f", loss: "ξ" },
  squared: { coef: "a", measure: "y − f", loss: "(y − f)²" },
  novelty: { coef: "α", measure: "f", loss: "ξ" },
  none: { coef: "a", measure: "f", loss: "" },
};

/** @type {(terms: Terms, coef: number) => number} A coefficient, as its symbol has it. */
export const multiplier = ({ loss }, coef) => (SYMBOLS[loss].coef === "α" ? Math.abs(coef) : coef);

/** @param {Terms} terms */
export const regresses = ({ loss }) => loss === "tube" || loss === "squared";

/**
 * A margin machine's optimality conditions in the order of trick.Condition, each as what α is and where that puts f.
 * @param {Terms} terms
 */
export function conditionsOf({ loss, cap }) {
  const { coef, measure } = SYMBOLS[loss];
  const size = loss === "tube" ? `|${coef}|` : coef;
  const places =
    loss === "tube"
      ? ["≤", "=", "≥"].map((sign) => `|${measure}| ${sign} ε`)
      : ["≥", "=", "≤"].map((sign) => `${measure} ${sign} ${loss === "novelty" ? 0 : 1}`);
  const sizes = [`${coef} = 0`, cap ? `0 < ${size} < ${cap}` : `${size} > 0`, `${size} = ${cap}`];
  return sizes.slice(0, cap ? 3 : 2).map((alpha, k) => ({ alpha, place: places[k] }));
}

/**
 * A sentence about a model, after the name of the member that it is about.
 * @param {Terms} terms
 * @param {Data} data
 * @param {string} sentence
 */
export const about = ({ pair }, data, sentence) =>
  pair ? t("trick.member", { name: memberName(pair, data), sentence }) : sentence;

/** @type {(place: number, text: string) => HTMLElement} A class's marker, and some words. */
export const classTitle = (place, text) =>
  el("p", { class: "card-title" }, markerSwatch(0, place), el("span", {}, text));

/** @type {(scene: Scene, converged: boolean) => string} The key of why two fits of one problem differ. */
export const mismatch = (scene, converged) =>
  `trick.${converged ? "tolerance" : "unconverged"}${isPenalised(scene) ? "" : ".plain"}`;
