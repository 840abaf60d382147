const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** @param {string | number} whole */
export function superscript(whole) {
  return String(whole)
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);
}

/**
 * A number to so many significant digits, as it is printed in a book.
 * @param {number} value
 */
export function number(value, digits = 3) {
  const size = Math.abs(value);
  const sign = value < 0 ? "−" : "";
  if (size === 0) return "0";
  if (size >= 1e-4 && size < 10 ** Math.max(6, digits)) {
    return sign + (size >= 10 ** digits ? Math.round(size) : Number(size.toPrecision(digits)));
  }
  const [mantissa, exponent] = size.toExponential(digits - 1).split("e");
  return `${sign}${Number(mantissa) === 1 ? "" : `${Number(mantissa)}×`}10${superscript(Number(exponent))}`;
}

/**
 * A printed number, bracketed if it has a power of ten, so that it can be squared or divided by.
 * @param {string} text
 */
export function operand(text) {
  return SUPERSCRIPTS.includes(text.slice(-1)) ? `(${text})` : text;
}

/**
 * A number as a link writes it, from one typed as a fraction, with a decimal comma or on a Chinese keyboard.
 * "1,250" may mean either of two numbers, so it is left to be refused.
 * @param {string} text
 * @returns {string}
 */
export function plainNumber(text) {
  const narrow = text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace("。", ".")
    .trim();
  const parts = narrow.split("/");
  if (parts.length === 2) {
    const [above, below] = parts.map((part) => readValue(plainNumber(part)));
    return [above, below, above / below].every(Number.isFinite) ? String(above / below) : narrow;
  }
  return /^[-−+]?[1-9]\d{0,2},\d{3}$/.test(narrow) ? narrow : narrow.replace(/^([-−+]?\d*),(?=\d+(e.+)?$)/i, "$1.");
}

/**
 * A number, or else the text as it is, for the server to refuse by name.
 * @param {string | null} text
 * @param {number} [otherwise]
 * @returns {any}
 */
export function readValue(text, otherwise) {
  if (text === null) return otherwise;
  // A query turns the + of 1e+9 into a space.
  const value = Number(text.replace("−", "-").replace(/e /i, "e+"));
  return text.trim() !== "" && Number.isFinite(value) ? value : text;
}

/**
 * A share as a percentage, which reads 100% only if it is.
 * @param {number} share
 */
export function percent(share) {
  return `${share < 1 ? Math.min(99.9, Number((share * 100).toFixed(1))) : 100}%`;
}

/**
 * A typed formula, tidied for reading.
 * @param {string} source
 */
export function formula(source) {
  return source
    .replace(/\^(\d+)(?![\d.^e])/g, (_, power) => superscript(power))
    .replace(/sqrt\((\d+|[xy])\)/g, "√$1")
    .replace(/\bpi\b/g, "π")
    .replaceAll("*", "·")
    .replaceAll("-", "−");
}

/**
 * A formula as the server reads it, from one that was copied off the page or typed on a Chinese keyboard.
 * @param {string} text
 */
export function plainFormula(text) {
  return text
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .replace(/√(\d+|[xy])/g, "sqrt($1)")
    .replaceAll("**", "^")
    .replace(/[·⋅×]/g, "*")
    .replaceAll("π", "pi")
    .replaceAll("−", "-");
}

/**
 * The same for K(a, b), which may be written as the page writes a kernel: (0.5 a·b + 1)³, or exp(−2 ‖a−b‖²).
 * @param {string} text
 */
export function plainKernel(text) {
  /** @type {(name: string) => (whole: string, factor?: string) => string} */
  const named = (name) => (_, factor) => (factor ? `${factor}*${name}` : name);
  return plainFormula(text)
    .replaceAll("\n", " ")
    .replace(/(?:([\d)]) *|\b)(?:a *[*.] *b|b *[*.] *a)\b/g, named("dot"))
    .replace(/(?:([\d)]) *)?(‖|∥|\|\|?) *(?:a *- *b|b *- *a) *\2/g, named("dist"));
}

/**
 * Round values to mark an axis that no picture has brought a ruler for, each with its label and its place from 0 to 1.
 * @param {number} low
 * @param {number} high
 * @param {number} most About how many.
 * @returns {{at: number, label: string}[]}
 */
export function ticks(low, high, most) {
  const rough = (high - low) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const digits = Math.ceil(Math.log10(Math.max(-low, high) / step)) + 1;
  const first = Math.ceil(low / step);
  const count = Math.floor(high / step) - first + 1 || 0;
  // One tick gives no scale.
  if (count < 2 && most < 8) return ticks(low, high, most + 1);
  return Array.from({ length: count }, (_, i) => {
    const value = (first + i) * step;
    return { at: (value - low) / (high - low), label: number(value, Math.min(17, Math.max(2, digits))) };
  });
}

/**
 * @param {string | null} text
 * @returns {any}
 */
export function readFlag(text) {
  if (text === null || /^(false|0)$/i.test(text)) return false;
  return /^(true|1)$/i.test(text) || text;
}
