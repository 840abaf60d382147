/** @import { Kernel, Report } from "../core/types.js" */
/** @import { Settings } from "./settings.js" */
import { boot, t } from "../core/boot.js";
import { el } from "../core/dom.js";
import { formula, number, percent } from "../core/format.js";
import { mapNameOf, symbolOf } from "../page/kernel-controls.js";

/**
 * Such as "σ = 0.4".
 * @param {string} param
 * @param {number} value
 */
export const equation = (param, value) => `${symbolOf(param)} = ${number(value)}`;

/**
 * What tells a kernel from the rest of its family.
 * @param {Kernel} kernel
 */
export function detailsOf(kernel) {
  const named = mapNameOf(kernel);
  if (named) return [t(`map.${named}`)];
  if (kernel.map) return [`(${kernel.map.map(formula).join(", ")})`];
  const params = boot.tables.families.find(({ name }) => name === kernel.name)?.params ?? [];
  return params.map(({ name }) => equation(name, kernel[name]));
}

/** @param {Settings} settings */
export function describeSettings({ kernel, C, standardize }) {
  const parts = [t(`kernel.${kernel.name}`), ...detailsOf(kernel), equation("C", C)];
  return [...parts, ...(standardize ? [t("compare.standardized")] : [])].join(t("tune.comma"));
}

/**
 * A figure after its name.
 * @param {string} name
 * @param {string} label
 * @param {string} value
 * @param {string} [short] The label where there is little room.
 */
export const figure = (name, label, value, short = label) =>
  el("div", { "data-of": name }, el("dt", { "data-short": short }, label), el("dd", {}, value));

/** @param {Report} report */
export function figuresOf({ train, test, supportVectors }) {
  return [
    figure("train", t("compare.train"), percent(train.accuracy), t("compare.train.short")),
    test && figure("test", t("compare.test"), percent(test.accuracy)),
    figure("support", t("figures.support"), String(supportVectors), t("compare.support.short")),
  ];
}
