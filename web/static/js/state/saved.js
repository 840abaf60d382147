/** @import { State } from "./types.js" */

/**
 * What a page that is one file opens on. It has no address to keep its state in, so that is in the history alone.
 * @typedef {State & {id: string, carried?: State}} Saved The id tells it from another file that was saved in its place.
 */

const CARRIED = "kernelscope:";

/**
 * The state of this entry of the history, or else the saved one with the options that the address adds.
 * @param {Saved} saved
 * @param {(option: string) => boolean} mayAdd
 * @returns {State}
 */
export function resume({ id, scene, options, carried }, mayAdd) {
  const kept = history.state?.id === id ? history.state : carried;
  if (kept) return { scene: kept.scene, options: kept.options };
  const added = [...new URLSearchParams(location.search)].filter(([name]) => mayAdd(name));
  return { scene, options: { ...options, ...Object.fromEntries(added) } };
}

/**
 * Takes a state through a reload in the window's name, which is all that a sandboxed frame keeps.
 * @param {State} state
 */
export function carry(state) {
  window.name = CARRIED + JSON.stringify({ state, name: window.name });
}

/** @returns {State | undefined} What was carried. The window gets its own name back. */
export function takeCarried() {
  if (!window.name.startsWith(CARRIED)) return undefined;
  const { state, name } = JSON.parse(window.name.slice(CARRIED.length));
  window.name = name;
  return state;
}
