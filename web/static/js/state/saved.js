/** @import { State } from "./types.js" */

/**
 * What a page that is one file opens on. It has no address to keep its state in, so that is in the history alone.
 * @typedef {State & {id: string}} Saved The id tells it from another file that was saved in its place.
 */

/**
 * The state of this entry of the history, or else the saved one with the options that the address adds.
 * @param {Saved} saved
 * @param {(option: string) => boolean} mayAdd
 * @returns {State}
 */
export function resume({ id, scene, options }, mayAdd) {
  if (history.state?.id === id) return { scene: history.state.scene, options: history.state.options };
  const added = [...new URLSearchParams(location.search)].filter(([name]) => mayAdd(name));
  return { scene, options: { ...options, ...Object.fromEntries(added) } };
}
