/** @import { Store } from "../../state/store.js" */
/** @import { Grade } from "../../state/types.js" */

import { t } from "../../state/boot.js";
import { percent } from "../../state/format.js";
import { namesOf } from "../../state/names.js";
import { POSITIVE } from "../../transport/frame.js";
import { markerSwatch } from "../../views/flat/markers.js";
import { el, fill, perFrame } from "../../widgets/dom.js";

/** Indices into a confusion matrix, in the legend's order. */
const SIDES = [1, 0];

/**
 * The confusion matrix of the model on the screen, with each class's recall.
 * @param {Store} store
 * @param {AbortSignal} signal
 */
export function confusionTable(store, signal) {
  const element = el("div", { class: "confusion" });
  const show = perFrame(() => {
    const { picture, shown } = store;
    if (!picture || !shown) return;
    const { negative, positive } = namesOf(shown.scene.data);
    const names = [negative, positive];
    const { train, test } = picture.report;
    const head = el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("th", { scope: "col", colspan: 2, rowspan: 2, class: "truth" }, t("compare.truth")),
        el("th", { scope: "col", colspan: 2 }, t("compare.predicted")),
        el("th", { scope: "col", rowspan: 2 }, t("compare.recall")),
      ),
      el("tr", {}, ...SIDES.map((side) => classHeader(names, side, "col"))),
    );
    const bodies = [rowsOf(train, t("compare.train"), names), test && rowsOf(test, t("compare.test"), names)];
    const sizes = train.confusion.map(([a, b]) => a + b);
    const larger = sizes[0] > sizes[1] ? 0 : 1;
    const baseline = { name: names[larger], accuracy: percent(sizes[larger] / (sizes[0] + sizes[1])) };
    fill(
      element,
      el("table", {}, el("caption", {}, t("compare.confusion")), head, ...bodies),
      el("p", { class: "hint" }, t("compare.baseline", baseline)),
    );
  });
  store.on(["picture", "look"], show, signal);
  show();
  return element;
}

/**
 * @param {string[]} names
 * @param {number} side
 * @param {string} scope
 */
function classHeader(names, side, scope) {
  const name = el("span", { title: names[side] }, names[side]);
  return el("th", { scope }, el("span", { class: "class-name" }, markerSwatch(side ? POSITIVE : 0), name));
}

/**
 * @param {Grade} grade
 * @param {string} sample
 * @param {string[]} names
 */
function rowsOf({ confusion }, sample, names) {
  const rows = SIDES.map((truth, row) => {
    const counts = confusion[truth];
    const size = counts[0] + counts[1];
    const cells = SIDES.map((said) => {
      const kind = said === truth ? "right" : counts[said] > 0 && "wrong";
      return el("td", { class: kind }, String(counts[said]));
    });
    return el(
      "tr",
      {},
      row === 0 && el("th", { scope: "rowgroup", rowspan: 2 }, sample),
      classHeader(names, truth, "row"),
      ...cells,
      el("td", { class: "recall" }, percent(counts[truth] / size)),
    );
  });
  return el("tbody", {}, ...rows);
}
