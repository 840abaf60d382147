/** @import { Data, Row } from "../../state/types.js" */
import { t } from "../../state/boot.js";
import { classOf, labelOf } from "../../state/points.js";

/** @param {number} number */
const numbered = (number) => t("class.numbered", { number: `${number}` });

/**
 * Own points with one more class, which has no point yet.
 * @param {Data} data
 */
export function withClass(data) {
  const classes = data.classes ?? [data.names?.negative || numbered(0), data.names?.positive || numbered(1)];
  let number = classes.length;
  while (classes.includes(numbered(number))) number++;
  return reclassed(data, [...classes, numbered(number)], (place) => place);
}

/**
 * Own points without one of their three or more classes, which must have no point.
 * @param {Data} data
 * @param {number} gone
 */
export function withoutClass(data, gone) {
  return reclassed(data, data.classes?.toSpliced(gone, 1) ?? [], (place) => place - Number(place > gone));
}

/**
 * @param {Data} data
 * @param {string[]} classes
 * @param {(place: number) => number} moved
 * @returns {Data}
 */
function reclassed({ points = [], test, names = {} }, classes, moved) {
  /** @param {Row[]} rows */
  const relabelled = (rows) => rows.map((row) => [row[0], row[1], labelOf(moved(classOf(row)), classes.length)]);
  const { negative, positive, ...columns } = names;
  const named = classes.length === 2 && classes.some((name, place) => name !== numbered(place));
  const kept = { ...columns, ...(named && { negative: classes[0], positive: classes[1] }) };
  return {
    points: relabelled(points),
    ...(test && { test: relabelled(test) }),
    ...(classes.length > 2 && { classes }),
    ...(Object.keys(kept).length > 0 && { names: kept }),
  };
}
