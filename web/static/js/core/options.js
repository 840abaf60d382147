/** @import { Options } from "./types.js" */

/** The options that describe this screen, and mean nothing on another. */
export const LOCAL_OPTIONS = ["present", "keys", "embed", "controls"];

/**
 * Whether an option belongs to the viewer, so that neither a lesson nor a presenter changes it.
 * @param {string} name
 */
export function isPersonal(name) {
  return name === "lang" || name === "theme" || LOCAL_OPTIONS.includes(name);
}

/**
 * @param {Options} options
 * @param {(name: string) => boolean} wanted
 * @returns {Options}
 */
export function pick(options, wanted) {
  return Object.fromEntries(Object.entries(options).filter(([name]) => wanted(name)));
}

/** @param {Options} options */
export function personal(options) {
  return pick(options, isPersonal);
}
