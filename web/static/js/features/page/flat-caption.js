/** @import { Store } from "../../state/store.js" */
/** @import { Picture, Scene } from "../../state/types.js" */

import { t } from "../../state/boot.js";
import { percent } from "../../state/format.js";
import { figureName, figureText, namesOf } from "../../state/names.js";
import { INSIDE, SUPPORT, WRONG } from "../../transport/frame.js";
import { HELD_OUT, markerSwatch } from "../../views/flat/markers.js";
import { bordersOf } from "../../views/flat/paint.js";
import { paced } from "../../views/pacing.js";
import { el, fill, find } from "../../widgets/dom.js";
import { look, UNLABELLED } from "../../widgets/look.js";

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
    const key = JSON.stringify([names, Boolean(picture.test), picture.words.classes, picture.words.legend, look()]);
    if (key !== legendKey) fill(find("#legend"), ...legend(names.classes, picture));
    legendKey = key;
    showFigures(find("#figures"), picture);
    const name = names.classes[picture.words.sole];
    const verdicts = picture.words.verdict?.map((key) => t(key, { name })) ?? [];
    const verdict = shown.final ? verdicts.join(" ") : "";
    fill(find("#verdict"), verdict);
    const model = store.withModel ? `${describeModel(picture)} ${verdict}` : "";
    fill(find("#flat-description"), `${describeData(shown.scene, picture)} ${model}`.trim());
  });
  store.on(["picture", "look"], show);
  store.followModel(show);
}

/** @type {Record<string, number>} The flags of the legend's symbols that are markers. The style sheets draw the rest. */
const MARKED = { ring: SUPPORT, pale: SUPPORT | INSIDE, cross: WRONG };

/**
 * @param {string[]} names
 * @param {Picture} picture
 */
function legend(names, { words, test }) {
  /** @type {(swatch: HTMLElement, text: string, kind?: string) => HTMLElement} */
  const entry = (swatch, text, kind) => el("li", { class: kind }, swatch, el("span", { title: text }, text));
  const first = words.classes ? 0 : UNLABELLED;
  const classes = names.slice(0, words.classes).map((name, kind) => entry(markerSwatch(0, kind), name));
  return [
    ...(classes.length === 2 ? classes.reverse() : classes),
    test && entry(markerSwatch(HELD_OUT, first), t("legend.test")),
    ...words.legend.map(({ symbol, key, value = "" }) => {
      const drawn = symbol === "hatched" ? "swatch hatched" : `swatch rule ${symbol}`;
      const swatch = symbol in MARKED ? markerSwatch(MARKED[symbol], first) : el("i", { class: drawn });
      return entry(swatch, t(key, { value }), "of-model");
    }),
  ];
}

/**
 * @param {HTMLElement} list
 * @param {Picture} picture
 */
function showFigures(list, { figures }) {
  // Under a slider only the numbers change.
  const names = figures.map(figureName);
  if (names.some((name, i) => list.children[i]?.firstChild?.textContent !== name) || list.children[names.length])
    fill(list, ...figures.map(({ name }, i) => el("div", { "data-figure": name }, el("dt", {}, names[i]), el("dd"))));
  for (const [i, cell] of list.querySelectorAll("dd").entries()) {
    fill(cell, figureText(figures[i]));
    cell.toggleAttribute("data-at-least", Boolean(figures[i].atLeast));
  }
}

/**
 * @param {Scene} scene
 * @param {Picture} picture
 */
function describeData({ data }, { report, train }) {
  const counts = report.train.confusion?.map((row) => row.reduce((a, b) => a + b)) ?? [];
  const { x, y, classes } = namesOf(data);
  const about = { dataset: t(`dataset.${data.name ?? "own"}`), x, y };
  if (counts.length !== 2) {
    const each = counts.map((count, kind) => t("describe.class", { count, name: classes[kind] }));
    return [t("describe.points", { ...about, count: train.flags.length }), ...each].join(" ");
  }
  return t("describe.data", {
    ...about,
    negatives: counts[0],
    positives: counts[1],
    negative: classes[0],
    positive: classes[1],
  });
}

/** @param {Picture} picture */
function describeModel(picture) {
  const [{ train, supportVectors }, lines] = [picture.report, bordersOf(picture)];
  if (!train.confusion || !picture.figures.some(({ name }) => name === "support")) {
    const each = picture.figures.map((figure) =>
      t("describe.figure", { name: figureName(figure), value: figureText(figure) }),
    );
    return each.join(" ");
  }
  const loops = lines.filter((line) => line[0] === line.at(-2) && line[1] === line.at(-1)).length;
  return t("describe.model", {
    loops,
    curves: lines.length - loops,
    accuracy: percent(train.accuracy),
    wrong: train.confusion.reduce((sum, row, kind) => sum + row.reduce((a, b) => a + b) - row[kind], 0),
    support: supportVectors,
  });
}
