/**
 * Points in few characters, with every digit kept.
 *
 * A whole number is written five bits to a character, the lowest first. Its last character is from the first half of
 * the alphabet, and the others from the second. A signed number has its sign in its lowest bit. A coordinate is its
 * signed digits times 16, plus its count of decimals; a count of 15 says that the true one follows. A point is its
 * two coordinates and its label, if it has one.
 * @import { Row } from "./types.js"
 */

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** No coordinate needs more characters than this. */
const WHOLE = /[g-z0-9_-]{0,15}[A-Za-f]/gy;
const FOLLOWS = 15;

/** @param {bigint} value */
const unsigned = (value) => (value < 0n ? -2n * value - 1n : 2n * value);
/** @param {bigint} value */
const signed = (value) => (value % 2n ? -(value + 1n) / 2n : value / 2n);

/** @type {(value: bigint) => string} */
const writeWhole = (value) =>
  value < 32n ? ALPHABET[Number(value)] : ALPHABET[32 + Number(value % 32n)] + writeWhole(value / 32n);

/** @param {string} text */
const readWhole = (text) => [...text].reduceRight((sum, c) => 32n * sum + BigInt(ALPHABET.indexOf(c) % 32), 0n);

/** @param {number} value */
function writeCoordinate(value) {
  const [mantissa, exponent = 0] = String(value).split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  const decimals = fraction.length - Number(exponent);
  const usual = decimals >= 0 && decimals < FOLLOWS;
  const head = writeWhole(16n * unsigned(BigInt(whole + fraction)) + BigInt(usual ? decimals : FOLLOWS));
  return usual ? head : head + writeWhole(unsigned(BigInt(decimals)));
}

/** @param {Row[]} points */
export function packPoints(points) {
  return points
    .map(
      ([x, y, label]) =>
        writeCoordinate(x) + writeCoordinate(y) + (label === undefined ? "" : writeWhole(unsigned(BigInt(label)))),
    )
    .join("");
}

/**
 * @param {string} text
 * @returns {Row[] | null} Null if the text is damaged, or ends within a point.
 */
export function unpackPoints(text, labelled = true) {
  const words = text.match(WHOLE) ?? [];
  const wholes = words.map(readWhole);
  let taken = 0;
  const next = () => wholes[taken++] ?? 0n;
  const coordinate = () => {
    const head = next();
    const decimals = Number(head % 16n) === FOLLOWS ? signed(next()) : head % 16n;
    return Number(`${signed(head / 16n)}e${-decimals}`);
  };
  const points = [];
  while (taken < wholes.length)
    points.push([coordinate(), coordinate(), ...(labelled ? [Number(signed(next()))] : [])]);
  return taken === wholes.length && words.join("") === text ? points : null;
}
