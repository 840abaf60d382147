/** @import { Store } from "../../state/store.js" */
/** @import { Grade, Report } from "../../state/types.js" */

import { t } from "../../state/boot.js";
import { number, percent } from "../../state/format.js";
import { namesOf } from "../../state/names.js";
import { markerSwatch } from "../../views/flat/markers.js";
import { el, fill, perFrame } from "../../widgets/dom.js";

/** @typedef {[title: string, grade: Grade][]} Samples */

/** With more classes than this, columns are headed by their markers alone. */
const MOST_NAMED = 4;

/** @param {number[]} counts */
export const sum = (counts) => counts.reduce((a, b) => a + b, 0);

/** @type {(part: number, whole: number) => string} */
export const shareText = (part, whole) => (whole ? percent(part / whole) : "–");

/**
 * The mistakes of the model on the screen: a confusion matrix with each class's recall, or a regression's errors.
 * @param {Store} store
 * @param {AbortSignal} signal
 */
export function confusionTable(store, signal) {
  const element = el("div", { class: "confusion" });
  const show = perFrame(() => {
    const { picture, shown } = store;
    if (!picture || !shown) return;
    const { train } = picture.report;
    const samples = samplesOf(picture.report);
    if (train.confusion) fill(element, ...matrices(samples, namesOf(shown.scene.data).classes));
    else fill(element, ...(train.errors ? errorTable(samples) : []));
    element.classList.toggle("many", train.confusion?.length > 2);
    element.style.setProperty("--classes", String(train.confusion?.length));
  });
  store.on(["picture", "look"], show, signal);
  show();
  return element;
}

/**
 * @param {Report} report
 * @returns {Samples}
 */
function samplesOf({ train, test }) {
  /** @type {Samples} */
  const samples = [[t("compare.train"), train]];
  return test ? [...samples, [t("compare.test"), test]] : samples;
}

/**
 * Two classes have one table, with the samples one above the other. More have a table for each sample.
 * @param {Samples} samples
 * @param {string[]} names
 */
function matrices(samples, names) {
  const sizes = samples[0][1].confusion.map(sum);
  const largest = sizes.lastIndexOf(Math.max(...sizes));
  const baseline = { name: names[largest], accuracy: shareText(sizes[largest], sum(sizes)) };
  /** @type {(caption: string, parts: Samples) => HTMLElement} */
  const table = (caption, parts) => {
    const bodies = parts.map(([title, grade]) => rowsOf(grade, names, names.length === 2 && title));
    return el("table", {}, el("caption", {}, caption), headOf(names), ...bodies);
  };
  const tables =
    names.length === 2
      ? [table(t("compare.confusion"), samples)]
      : samples.map((part) => table(t("compare.confusion.of", { sample: part[0] }), [part]));
  return [...tables, el("p", { class: "hint" }, t("compare.baseline", baseline))];
}

/** @param {string[]} names Their places, in the legend's order. */
const orderOf = (names) => (names.length === 2 ? [1, 0] : [...names.keys()]);

/** @param {string[]} names */
function headOf(names) {
  const classes = orderOf(names).map((kind) => classHeader(names, kind, "col", names.length <= MOST_NAMED));
  /** @type {(text: string, spans?: Record<string, string | number>) => HTMLElement} */
  const header = (text, spans) => el("th", { scope: "col", ...spans }, text);
  if (names.length > 2) {
    const corner = header(t("compare.corner"), { class: "truth" });
    return el("thead", {}, el("tr", {}, corner, ...classes, header(t("compare.recall"))));
  }
  const upper = [
    header(t("compare.truth"), { colspan: 2, rowspan: 2, class: "truth" }),
    header(t("compare.predicted"), { colspan: 2 }),
    header(t("compare.recall"), { rowspan: 2 }),
  ];
  return el("thead", {}, el("tr", {}, ...upper), el("tr", {}, ...classes));
}

/**
 * @param {string[]} names
 * @param {number} kind
 * @param {string} scope
 */
function classHeader(names, kind, scope, named = true) {
  const name = el("span", { class: !named && "visually-hidden" }, names[kind]);
  return el("th", { scope, title: names[kind] }, el("span", { class: "class-name" }, markerSwatch(0, kind), name));
}

/**
 * @param {Grade} grade
 * @param {string[]} names
 * @param {string | false} title
 */
function rowsOf({ confusion }, names, title) {
  const order = orderOf(names);
  const rows = order.map((truth, row) => {
    const counts = confusion[truth];
    const cells = order.map((said) =>
      el("td", { class: said === truth ? "right" : counts[said] > 0 ? "wrong" : "empty" }, String(counts[said])),
    );
    return el(
      "tr",
      {},
      title && row === 0 && el("th", { scope: "rowgroup", rowspan: order.length }, title),
      classHeader(names, truth, "row"),
      ...cells,
      el("td", { class: "recall" }, shareText(counts[truth], sum(counts))),
    );
  });
  return el("tbody", {}, ...rows);
}

/** @param {Samples} samples */
function errorTable(samples) {
  const kinds = /** @type {const} */ (["rmse", "mae", "r2"]);
  const head = el("tr", {}, el("td"), ...kinds.map((kind) => el("th", { scope: "col" }, t(`compare.error.${kind}`))));
  const rows = samples.map(([title, { errors }]) => {
    const cells = kinds.map((kind) => el("td", {}, errors?.[kind] === undefined ? "–" : number(errors[kind])));
    return el("tr", {}, el("th", { scope: "row" }, title), ...cells);
  });
  return [
    el("table", {}, el("caption", {}, t("compare.errors")), el("thead", {}, head), el("tbody", {}, ...rows)),
    el("p", { class: "hint" }, t("compare.errors.hint")),
  ];
}
