/** @import { Options } from "../../state/types.js" */
import { boot } from "../../state/boot.js";
import { hasScope, pick, withPersonal } from "../../state/options.js";

/** Among a room's options, it says that the scene only stands in for one whose hard margin does not exist. */
export const BARE = "bare";

/**
 * What a presenter sends. If it is too much, as from a link with litter in it, the longest options stay behind.
 * @param {Options} options
 */
export function shared(options) {
  const bytes = (/** @type {unknown} */ value) => new TextEncoder().encode(JSON.stringify(value)).length;
  let room = boot.tables.limits.options - bytes({});
  const entries = Object.entries(withPersonal(options, {}));
  const fitting = entries
    .sort((a, b) => bytes(a) - bytes(b))
    .filter((entry) => {
      room -= bytes(entry);
      return room >= 0;
    });
  return Object.fromEntries(fitting);
}

/** @param {Options} options Gives those that a follower cannot change without breaking away. */
export const led = (options) => pick(options, (name) => hasScope(name, "led", "place"));

/**
 * A follower's options: the presenter's, but for the personal ones and those that the follower holds.
 * @param {Options} presenters
 * @param {Options} own
 * @param {Set<string>} held
 */
export function merged(presenters, own, held) {
  const options = { ...pick(presenters, (name) => !held.has(name)), ...pick(own, (name) => held.has(name)) };
  return withPersonal(options, own);
}
