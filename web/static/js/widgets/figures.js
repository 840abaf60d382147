/** @import { Figure } from "../state/types.js" */

import { t } from "../state/boot.js";
import { figureName, figureText } from "../state/names.js";
import { el } from "./dom.js";

/** The figures that a brief list leaves out. */
const LESSER = /^(margin|marginErrors|nu|r2\..*)$/;

/**
 * A figure after its name.
 * @param {string} name
 * @param {string} label
 * @param {string} value
 * @param {string} [short] The label where there is little room.
 */
export const figure = (name, label, value, short = label) =>
  el("div", { "data-of": name }, el("dt", { "data-short": short }, label), el("dd", {}, value));

/**
 * @param {Figure[]} figures
 * @param {boolean} [brief] Whether to give only the chief ones, with short labels too.
 */
export function figuresOf(figures, brief) {
  return figures
    .filter(({ name }) => !(brief && LESSER.test(name)))
    .map((one) =>
      figure(one.name, figureName(one), figureText(one), brief ? t(`compare.short.${one.name}`) : undefined),
    );
}
