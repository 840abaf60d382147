/** @import { Row } from "../../state/types.js" */
import { boot, t } from "../../state/boot.js";
import { number, plainNumber, readValue } from "../../state/format.js";
import { labelOf } from "../../state/points.js";

/**
 * Reads a number, or a fraction such as 1/3. It throws the reason if it cannot.
 * @param {string} text
 */
export function readCoordinate(text) {
  if (!text.trim()) throw new RangeError(t("table.empty"));
  const limit = boot.tables.limits.coordinate;
  const value = readValue(plainNumber(text));
  if (typeof value !== "number") throw new RangeError(t("table.number", { text: text.trim().slice(0, 40) }));
  if (Math.abs(value) > limit) throw new RangeError(t("table.large", { limit: number(limit) }));
  return value;
}

/** @param {string} text Its lines, as fields. Tabs, where a line has any, leave a comma free to be a decimal one. */
export function splitRows(text) {
  const lines = text.replace(/\)[\s,，]*(?=\()/g, "\n").split(/[\n\r;]+/);
  return lines
    .map((line) => line.split(line.includes("\t") ? "\t" : /[\s,，()（）]+/).filter((field) => field.trim()))
    .filter((fields) => fields.length > 0);
}

/**
 * Reads rows of x, y and perhaps a label or a class's name. It throws the reason at the first that is bad.
 * @param {string[][]} rows
 * @param {string[]} classes Their names. With none, a label is ignored.
 * @param {number[]} usual What follows x and y where a row has no label.
 * @returns {Row[]}
 */
export function readRows(rows, classes, usual) {
  const labels = classes.map((_, place) => labelOf(place, classes.length));
  return rows.map(([x, y, ...rest], line) => {
    try {
      if (y === undefined) throw new RangeError(t("table.short"));
      const given = rest.join(" ").trim();
      const point = [readCoordinate(x), readCoordinate(y)];
      if (!given || classes.length === 0) return /** @type {Row} */ ([...point, ...usual]);
      const label = labels[classes.indexOf(given)] ?? readValue(given);
      if (labels.includes(label)) return /** @type {Row} */ ([...point, label]);
      throw new RangeError(
        t("table.label", { text: given.slice(0, 40), labels: labels.map((own) => number(own)).join(", ") }),
      );
    } catch (fault) {
      throw new RangeError(t("table.line", { line: line + 1, reason: /** @type {Error} */ (fault).message }));
    }
  });
}
