/** @import { OptionValues } from "./option-values.js" */
/** @import { Option, Options } from "./types.js" */
import { boot } from "./boot.js";
import { same } from "./same.js";

/** @typedef {{[Name in keyof OptionValues]?: OptionValues[Name] | string}} Changes Undefined removes an option. */

/** @param {string} name */
export const declared = (name) => boot.tables.options.find((option) => option.name === name);

/**
 * An option's value, which is its default if it is absent or damaged.
 * @template {keyof OptionValues} Name
 * @param {Options} options
 * @param {Name} name
 * @returns {OptionValues[Name]}
 */
export function optionIn(options, name) {
  const option = /** @type {Option} */ (declared(name));
  const value = (name in options ? read(option, options[name]) : undefined) ?? defaultOf(option);
  return /** @type {OptionValues[Name]} */ (value);
}

/** @param {Option} option */
const defaultOf = (option) => option.default ?? (option.type === "flag" ? false : undefined);

/**
 * @param {Option} option
 * @param {string} text
 */
function read({ type, words, count = 1, range: [low, high] = [-Infinity, Infinity] }, text) {
  if (words?.includes(text) || (type === "word" && !words)) return text;
  if (type === "flag") return text === "1" || text === "0" ? text === "1" : undefined;
  const values = text.split(",").map((part) => (part.trim() ? Number(part) : Number.NaN));
  const sound = values.every((v) => (type === "wholes" ? Number.isSafeInteger(v) && v >= 0 : Number.isFinite(v)));
  if (type === "word" || values.length !== count || !sound) return undefined;
  return count > 1 ? values : Math.min(high, Math.max(low, values[0]));
}

/**
 * Options after some changes. A value that is the default is left out.
 * @param {Options} options
 * @param {Changes} changes
 */
export function changed(options, changes) {
  const result = { ...options };
  for (const [name, value] of Object.entries(changes)) {
    const option = declared(name);
    if (value === undefined || (option && same(value, defaultOf(option)))) delete result[name];
    else result[name] = String(typeof value === "boolean" ? Number(value) : value);
  }
  return result;
}

/**
 * @param {Options} options
 * @param {(name: string) => boolean} wanted
 * @returns {Options}
 */
export function pick(options, wanted) {
  return Object.fromEntries(Object.entries(options).filter(([name]) => wanted(name)));
}

/**
 * Whether an option has one of some scopes. One that is unknown here is the presenter's.
 * @param {string} name
 * @param {...Option["scope"]} scopes
 */
export const hasScope = (name, ...scopes) => scopes.includes(declared(name)?.scope ?? "led");

/**
 * Some options, but with those that no lesson, presenter or Back changes taken from the viewer's own.
 * @param {Options} options
 * @param {Options} own
 */
export function withPersonal(options, own) {
  /** @param {string} name */
  const isPersonal = (name) => hasScope(name, "screen", "viewer");
  return { ...pick(options, (name) => !isPersonal(name)), ...pick(own, isPersonal) };
}
