/** @import { Store } from "../../state/store.js" */
/** @import { Picture, Scene } from "../../state/types.js" */

import { t } from "../../state/boot.js";
import { number, percent } from "../../state/format.js";
import { namesOf } from "../../state/names.js";
import { INSIDE, POSITIVE, SUPPORT, WRONG } from "../../transport/frame.js";
import { HELD_OUT, markerSwatch } from "../../views/flat/markers.js";
import { paced } from "../../views/pacing.js";
import { el, fill, find } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";

/**
 * The legend, the figures and the description that go with the 2D picture.
 * @param {Store} store
 */
export function mountFlatCaption(store) {
  let legendKey = "";
  const show = paced(store, () => {
    const { picture, shown } = store;
    if (!picture || !shown) return;
    const names = namesOf(shown.scene.data);
    const key = JSON.stringify([names, Boolean(picture.test), look()]);
    if (key !== legendKey) fill(find("#legend"), ...legend(names, Boolean(picture.test)));
    legendKey = key;
    showFigures(find("#figures"), picture);
    const name = picture.words.sole ? names.positive : names.negative;
    const verdicts = picture.words.verdict?.map((key) => t(key, { name })) ?? [];
    const verdict = shown.final ? verdicts.join(" ") : "";
    fill(find("#verdict"), verdict);
    const model = store.withModel ? `${describeModel(picture)} ${verdict}` : "";
    fill(find("#flat-description"), `${describeData(shown.scene, picture)} ${model}`.trim());
  });
  store.on(["picture", "look"], show);
  store.follow("model", show);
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
    entry(markerSwatch(SUPPORT | INSIDE), t("legend.inside"), "of-model"),
    entry(markerSwatch(WRONG), t("legend.wrong"), "of-model"),
    entry(el("i", { class: "swatch rule" }), t("legend.boundary"), "of-model"),
    entry(el("i", { class: "swatch rule dashed" }), t("legend.margin"), "of-model"),
  ];
}

/**
 * @param {HTMLElement} list
 * @param {Picture} picture
 */
function showFigures(list, { report }) {
  const values = {
    train: percent(report.train.accuracy),
    test: report.test && percent(report.test.accuracy),
    support: String(report.supportVectors),
    margin: report.margin ? number(report.margin) : t("figures.none"),
  };
  const present = Object.entries(values).filter(([, value]) => value);
  // Under a slider only the numbers change.
  if (
    present.some(([name], i) => list.children[i]?.getAttribute("data-figure") !== name) ||
    list.children[present.length]
  ) {
    fill(
      list,
      ...present.map(([name]) => el("div", { "data-figure": name }, el("dt", {}, t(`figures.${name}`)), el("dd"))),
    );
  }
  for (const [i, cell] of list.querySelectorAll("dd").entries()) fill(cell, present[i][1]);
}

/**
 * @param {Scene} scene
 * @param {Picture} picture
 */
function describeData({ data }, { report }) {
  const [negatives, positives] = (report.train.confusion ?? []).map(([a, b]) => a + b);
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
    wrong: report.train.confusion?.[0][1] + report.train.confusion?.[1][0],
    support: report.supportVectors,
  });
}
