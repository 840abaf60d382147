/** @import { Store } from "../core/store.js" */
/** @import { Picture, Scene } from "../core/types.js" */
import { t } from "../core/boot.js";
import { el, fill, find, perFrame } from "../core/dom.js";
import { number, percent } from "../core/format.js";
import { POSITIVE, SUPPORT, WRONG } from "../core/frame.js";
import { look } from "../core/look.js";
import { namesOf } from "../core/names.js";
import { drawMarker, HELD_OUT } from "../flat/markers.js";

/**
 * The legend, the figures and the description that go with the 2D picture.
 * @param {Store} store
 */
export function mountFlatCaption(store) {
  let legendKey = "";
  const show = perFrame(() => {
    const { picture, shown, options } = store;
    if (!picture || !shown) return;
    const names = namesOf(shown.scene.data);
    const key = JSON.stringify([names, Boolean(picture.test), look()]);
    if (key !== legendKey) fill(find("#legend"), ...legend(names, Boolean(picture.test)));
    legendKey = key;
    fill(find("#figures"), ...figures(picture));
    const verdict = shown.final && !store.preview ? verdictOn(picture, shown.scene) : "";
    find("#verdict").textContent = verdict;
    const model = options.model === "hidden" ? "" : `${describeModel(picture)} ${verdict}`;
    find("#flat-description").textContent = `${describeData(shown.scene, picture)} ${model}`.trim();
  });
  store.on(["picture", "look"], show);
  store.follow("model", show);
}

/**
 * A marker as it is drawn in the pictures.
 * @param {number} flags
 */
export function markerSwatch(flags) {
  const canvas = el("canvas", { class: "swatch", width: 48, height: 48, "aria-hidden": "true" });
  drawMarker(
    /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true })),
    24,
    24,
    flags,
    11,
    look(),
  );
  return canvas;
}

/**
 * @param {{negative: string, positive: string}} names
 * @param {boolean} withTest
 */
function legend({ negative, positive }, withTest) {
  /** @type {(swatch: HTMLElement, text: string, kind?: string) => HTMLElement} */
  const entry = (swatch, text, kind) => el("li", { class: kind }, swatch, el("span", { title: text }, text));
  return [
    entry(markerSwatch(POSITIVE), positive),
    entry(markerSwatch(0), negative),
    withTest && entry(markerSwatch(HELD_OUT), t("legend.test")),
    entry(markerSwatch(SUPPORT), t("legend.support"), "of-model"),
    entry(markerSwatch(WRONG), t("legend.wrong"), "of-model"),
    entry(el("i", { class: "swatch rule" }), t("legend.boundary"), "of-model"),
    entry(el("i", { class: "swatch rule dashed" }), t("legend.margin"), "of-model"),
  ];
}

/** @param {Picture} picture */
function figures({ report }) {
  const values = {
    train: percent(report.train.accuracy),
    test: report.test && percent(report.test.accuracy),
    support: String(report.supportVectors),
    margin: report.margin ? number(report.margin) : t("figures.none"),
  };
  return Object.entries(values).map(([name, value]) => {
    return value && el("div", { "data-figure": name }, el("dt", {}, t(`figures.${name}`)), el("dd", {}, value));
  });
}

/**
 * What is unusual about a model, if anything.
 * @param {Picture} picture
 * @param {Scene} scene
 */
function verdictOn({ report, boundary, undefined: gaps }, { data, standardize }) {
  const names = namesOf(data);
  const [negatives, positives] = [0, 1].map(
    (side) => report.train.confusion[0][side] + report.train.confusion[1][side],
  );
  const sole = positives === 0 ? names.negative : negatives === 0 && names.positive;
  return [
    boundary.lines.length === 0 && (sole ? t("verdict.oneClass", { name: sole }) : t("verdict.noBoundary")),
    gaps.length > 0 && t("verdict.undefined"),
    !report.converged && t(standardize || "n" in data ? "verdict.unconverged" : "verdict.unscaled"),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {Scene} scene
 * @param {Picture} picture
 */
function describeData({ data }, { report }) {
  const [negatives, positives] = report.train.confusion.map(([a, b]) => a + b);
  const dataset = t(`dataset.${data.name ?? "own"}`);
  return t("describe.data", { dataset, negatives, positives, ...namesOf(data) });
}

/** @param {Picture} picture */
function describeModel({ report, boundary }) {
  const loops = boundary.lines.filter((line) => line[0] === line.at(-2) && line[1] === line.at(-1)).length;
  return t("describe.model", {
    loops,
    curves: boundary.lines.length - loops,
    accuracy: percent(report.train.accuracy),
    wrong: report.train.confusion[0][1] + report.train.confusion[1][0],
    support: report.supportVectors,
  });
}
