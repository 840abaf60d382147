import { number } from "../../state/format.js";

/**
 * Prints numbers to one place, so that as printed they add up to their printed total. Each is within a unit of that place.
 * @param {number[]} parts
 * @param {number} total
 * @returns {{parts: string[], total: string, lost: string | null}} `lost` is a further part, if these fall short.
 */
export function column(parts, total) {
  const largest = Math.max(...parts.map(Math.abs));
  // The total keeps three digits, unless it is nearly nothing or float64 has no more.
  const scale = Math.max(Math.abs(total), Math.min(0.01, largest / 100), largest * 1e-12) || 1;
  const place = Math.floor(Math.log10(scale)) - 2;
  const exact = parts.map((part) => part / 10 ** place);
  const [units, whole] = [exact.map(Math.round), Math.round(total / 10 ** place)];
  let short = whole - units.reduce((sum, unit) => sum + unit, 0);
  const sign = Math.sign(short);
  const cut = (/** @type {number} */ i) => sign * (exact[i] - units[i]);
  const movable = [...units.keys()].filter((i) => cut(i) > 0).sort((i, j) => cut(j) - cut(i));
  for (const i of movable.length < sign * short ? [] : movable.slice(0, sign * short)) {
    units[i] += sign;
    short -= sign;
  }
  const print = (/** @type {number} */ count) =>
    count && place <= 0 && place >= -8
      ? (count * 10 ** place).toFixed(-place).replace("-", "−")
      : number(count * 10 ** place, String(Math.abs(count)).length);
  return { parts: units.map(print), total: print(whole), lost: short ? print(short) : null };
}
