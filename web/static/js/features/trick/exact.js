import { formula, number } from "../../state/format.js";

/** @type {Record<string, string>} */
const GLYPHS = Object.fromEntries([..."½⅓⅔¼¾⅛⅜⅝⅞"].map((glyph) => [glyph.normalize("NFKD").replace("⁄", "/"), glyph]));
/** How far a solver leaves a number from its true value, as a share of it. */
const ROUNDING = 1e-11;

/**
 * The fraction that a positive number is, if it is so near one that chance would do that less than once in a million times.
 * @param {number} size
 */
function fractionOf(size) {
  const allowed = ROUNDING * size;
  for (let below = 1; below <= 1000 && below * below * allowed <= 1e-6; below++) {
    const above = Math.round(size * below);
    if (Math.abs(size - above / below) <= allowed) return [above, below];
  }
  return null;
}

/**
 * A number as a book's answer gives it: a fraction or a short decimal if it is one, and otherwise to four digits.
 * @param {number} value
 * @param {number[]} [roots] Whole numbers whose square root may be a factor.
 */
export function exact(value, roots = []) {
  const sign = value < 0 ? "−" : "";
  for (const root of [1, ...roots]) {
    const [above, below] = fractionOf(Math.abs(value) / Math.sqrt(root)) ?? [];
    if (!above) continue;
    if (root > 1) return `${sign}${above > 1 ? above : ""}√${root}${below > 1 ? `/${below}` : ""}`;
    const decimal = below === 1 || (1e4 % below === 0 && below > 8) || (1e3 % below === 0 && above > 20);
    return sign + (decimal ? above / below : (GLYPHS[`${above}/${below}`] ?? `${above}/${below}`));
  }
  return number(value, Number.isInteger(value) ? 9 : 4);
}

/**
 * Writes a sum of multiples of things. A constant is a multiple of "".
 * @param {[times: number, thing: string][]} terms
 */
export function sum(terms) {
  const parts = terms
    .filter(([times]) => times !== 0)
    .map(([times, thing], k) => {
      const size = exact(Math.abs(times));
      const factor = !thing ? size : size === "1" ? "" : /[/⁰¹²³⁴-⁹]/.test(size) ? `(${size})` : size;
      const gap = factor && thing && !/^[xy(]/.test(thing) ? "\u00a0" : "";
      return (k ? (times < 0 ? " −\u00a0" : " +\u00a0") : times < 0 ? "−" : "") + factor + gap + thing;
    });
  return parts.join("") || "0";
}

/** @param {string} source A formula, to stand after a number. */
export function factor(source) {
  if (/^([xy](\^\d+)?\*?)*$/.test(source)) return formula(source).replaceAll("·", "");
  return /^[a-z]+\([^()]*\)$/.test(source) ? formula(source) : `(${formula(source)})`;
}
