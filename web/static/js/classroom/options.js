/** @import { Options } from "../core/types.js" */
import { isPersonal, pick } from "../core/options.js";

/** Options that a follower may change and still be following. */
export const HANDS_ON = ["cam", "rise", "point", "line", "probe"];
/** The server's limit on options, in bytes of JSON. */
const MAX_OPTIONS = 4096;

/**
 * What a presenter sends. If it is too much, as from a link with litter in it, the longest options stay behind.
 * @param {Options} options
 */
export function shared(options) {
  const bytes = (/** @type {unknown} */ value) => new TextEncoder().encode(JSON.stringify(value)).length;
  let room = MAX_OPTIONS - bytes({});
  const entries = Object.entries(pick(options, (name) => !isPersonal(name)));
  const fitting = entries
    .sort((a, b) => bytes(a) - bytes(b))
    .filter((entry) => {
      room -= bytes(entry);
      return room >= 0;
    });
  return Object.fromEntries(fitting);
}

/**
 * The options that a follower cannot change without breaking away.
 * @param {Options} options
 */
export function led(options) {
  return pick(options, (name) => !isPersonal(name) && !HANDS_ON.includes(name));
}

/**
 * A follower's options: the presenter's, but for the personal ones and those that the follower holds.
 * @param {Options} presenters
 * @param {Options} own
 * @param {Set<string>} held
 */
export function merged(presenters, own, held) {
  const isOwn = (/** @type {string} */ name) => isPersonal(name) || held.has(name);
  return { ...pick(presenters, (name) => !isOwn(name)), ...pick(own, isOwn) };
}
