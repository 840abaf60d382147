/** @import { Shown } from "../../state/types.js" */
import { numbersOf } from "../../state/kernels.js";
import { isPenalised } from "../../state/machines.js";
import { figureText } from "../../state/names.js";

/** @typedef {{value?: number, percent?: boolean, count?: boolean}} Figure */

/**
 * Fills in the numbers that a card quotes from the model, and their units.
 * @param {HTMLElement} root
 * @param {Shown | null} shown
 */
export function quoteFigures(root, shown) {
  const figures = shown && !shown.bare ? figuresOf(shown) : {};
  for (const quote of root.querySelectorAll("[data-quotes]")) {
    const name = quote.getAttribute("data-quotes") ?? "";
    const text = figures[name] ? figureText({ name, ...figures[name] }) : shown?.bare ? "–" : "…";
    if (quote.textContent !== text) quote.textContent = text;
  }
  for (const unit of shown ? root.querySelectorAll("[data-unit]:empty") : []) {
    if (figures[unit.getAttribute("data-unit") ?? ""]?.percent) unit.append("%");
  }
}

/** @param {number[]} counts */
const total = (counts) => counts.reduce((a, b) => a + b, 0);

/**
 * The scene's settings, and what lesson.Figures gives, read off the picture so that they never lag behind it.
 * @param {Shown} shown
 * @returns {Record<string, Figure | undefined>}
 */
function figuresOf({ scene, picture: { report, train, figures } }) {
  const { name: _, weights, ...machine } = scene.machine ?? {};
  const { complexity, loss, primal, dual, margin } = report;
  const slack = loss !== undefined && isPenalised(scene) && !weights ? loss / scene.C : undefined;
  const settings = { threshold: 0, ...machine, ...numbersOf(scene.kernel), C: scene.C };
  const numbers = Object.entries({ ...settings, complexity, loss, primal, dual, margin, slack });
  const { confusion } = report.train;
  const sizes = confusion?.map(total) ?? [];
  const rare = sizes.indexOf(Math.min(...sizes));
  /** @param {number[]} [row] */
  const recall = (row) => (row && total(row) > 0 ? { value: row[rare] / total(row), percent: true } : undefined);
  return {
    ...Object.fromEntries(figures.map((figure) => [figure.name.replace(".", "_"), figure])),
    ...Object.fromEntries(numbers.map(([name, value]) => [name, { value }])),
    points: { value: train.flags.length, count: true },
    support: { value: report.supportVectors, count: true },
    inside: { value: report.atBound, count: true },
    wrong: confusion && { value: total(sizes) - total(confusion.map((row, k) => row[k])), count: true },
    recall: recall(confusion?.[rare]),
    recall_test: recall(report.test?.confusion?.[rare]),
  };
}
