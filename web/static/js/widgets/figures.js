/** @import { Report } from "../state/types.js" */

import { t } from "../state/boot.js";
import { percent } from "../state/format.js";
import { el } from "./dom.js";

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
