/** @import { Data } from "../../state/types.js" */
import { arePoints } from "../../state/link.js";

/**
 * @typedef {object} Work A drawing or an import.
 * @property {string} [id] Absent from points that only came with a link, which the link keeps.
 * @property {Data} data
 * @property {boolean} standardize
 * @property {string} [window]
 * @property {boolean} [undone] Undone to its start, and kept as it was before that.
 */

/** Each work has a key of its own, so that two tabs do not overwrite each other. */
const PREFIX = "kernelscope.work.";
export const MOST_WORKS = 12;

/** The saved works, oldest first. Where storage is blocked there are none. */
export function loadWorks() {
  try {
    return savedKeys().flatMap((key) => readWork(key) ?? []);
  } catch {
    return [];
  }
}

/**
 * Saves a work, in place of the oldest if there are too many or there is no room.
 * @param {Work} work
 * @returns {boolean} Whether it is saved.
 */
export function saveWork({ id, ...work }) {
  const key = PREFIX + id;
  const text = JSON.stringify({ time: Date.now(), ...work });
  try {
    const others = savedKeys().filter((other) => other !== key);
    const evicted = [];
    while (!fits(key, text)) {
      // The newest of the others is never given up, and none is given up in vain.
      if (others.length <= 1) {
        for (const [old, content] of evicted) fits(old, content);
        return false;
      }
      const [old] = others.splice(0, 1);
      evicted.push([old, localStorage.getItem(old) ?? ""]);
      localStorage.removeItem(old);
    }
    for (const old of others.slice(0, 1 - MOST_WORKS)) localStorage.removeItem(old);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export function dropWork(id) {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Where storage is blocked, it was never saved.
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function fits(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function savedKeys() {
  /** @param {string} key The time leads its text, so that sorting parses no points. */
  const timeOf = (key) => Number.parseInt(localStorage.getItem(key)?.slice('{"time":'.length, 32) ?? "", 10) || 0;
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .sort((a, b) => timeOf(a) - timeOf(b));
}

/**
 * @param {string} key
 * @returns {Work | null}
 */
function readWork(key) {
  try {
    const { data, standardize, window, undone } = JSON.parse(localStorage.getItem(key) ?? "");
    return arePoints(data.points) ? { id: key.slice(PREFIX.length), data, standardize, window, undone } : null;
  } catch {
    return null;
  }
}
