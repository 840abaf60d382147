/** @import { Data } from "../../state/types.js" */
import { isOwnData } from "../../state/points.js";
import { same } from "../../state/same.js";

/**
 * @typedef {object} Work A drawing or an import.
 * @property {string} [id] Names it through its edits, in this tab only. Absent from points that only came with a link.
 * @property {Data} data
 * @property {boolean} standardize
 * @property {string} [window]
 * @property {boolean} [undone] Undone to its start, and kept as it was before that.
 *
 * @typedef {object} Entry
 * @property {Work & {id: string, time: number}} work
 * @property {string | null} text What storage holds, or null if it would not take the work.
 */

const PREFIX = "kernelscope.work.";

/**
 * The user's works, which all tabs share. The points under a key never change: an edit goes under a new key, and only
 * then is the key that it was made from removed. So no tab can destroy points that it has not seen, and none needs a
 * lock. What storage will not take stays here for as long as the page. It sends "change".
 */
export class Shelf extends EventTarget {
  /** Whether the browser forbids storage, as it does in a sandboxed frame. */
  blocked = false;
  /** @type {Map<string, Entry>} */
  #entries = new Map();

  /** Every work as it is now, oldest first. */
  get works() {
    return this.#read()
      .map(([, { work }]) => work)
      .sort((a, b) => a.time - b.time);
  }

  /** The works that storage would not take. */
  get unsaved() {
    return [...this.#entries.values()].flatMap(({ work, text }) => (text === null ? [work] : []));
  }

  get latest() {
    const { works } = this;
    return works.findLast((work) => !work.undone) ?? works.at(-1) ?? null;
  }

  /** @param {Data} data */
  holding(data) {
    return this.works.findLast((work) => same(work.data, data));
  }

  /**
   * Keeps a work in place of its earlier state. Points that are here already get no copy. Unless they were undone,
   * they stay the work that they were, so that later edits of this one leave them alone.
   * @param {Work} work
   */
  put({ id = newId(), data, standardize, window, undone }) {
    const entries = this.#read();
    const earlier = entries.find(([, { work }]) => work.id === id);
    const twin = [...(earlier ? [earlier] : []), ...entries].find(([, { work }]) => same(work.data, data));
    const key = twin?.[0] ?? PREFIX + newId();
    const time = entries.reduce((time, [, { work }]) => Math.max(time, work.time + 1), Date.now());
    const owner = twin && !twin[1].work.undone ? twin[1].work.id : id;
    const saved = this.#write(key, { id: owner, time, data, standardize, window, undone });
    if (earlier && earlier !== twin) {
      if (saved || earlier[1].text === null) this.#erase(earlier[0]);
      else earlier[1].work = { ...earlier[1].work, id: newId() };
    }
    this.announce();
  }

  /** @param {string} id A work that later edits must not replace. */
  release(id) {
    for (const entry of this.#entries.values()) if (entry.work.id === id) entry.work = { ...entry.work, id: newId() };
  }

  /** @param {Work} work One that the user deletes. Its space goes to those that found none. */
  remove({ data }) {
    for (const [key, { work }] of this.#read()) if (same(work.data, data)) this.#erase(key);
    for (const [key, { work, text }] of this.#entries) if (text === null) this.#write(key, work);
    this.announce();
  }

  announce() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} key
   * @param {Entry["work"]} work
   * @returns {boolean} Whether storage has its points.
   */
  #write(key, work) {
    let text = this.#entries.get(key)?.text ?? null;
    try {
      const { id, ...kept } = work;
      const next = JSON.stringify(kept);
      localStorage.setItem(key, next);
      text = next;
    } catch {
      // Storage is full or blocked, and holds what it held.
    }
    this.#entries.set(key, { work, text });
    return text !== null;
  }

  /** @param {string} key */
  #erase(key) {
    if (this.#entries.get(key)?.text) localStorage.removeItem(key);
    this.#entries.delete(key);
  }

  /** Catches up with storage, which another tab may have changed. */
  #read() {
    const stored = this.#stored();
    for (const [key, { text }] of this.#entries) if (text !== null && !stored.has(key)) this.#entries.delete(key);
    for (const [key, text] of stored) {
      const known = this.#entries.get(key);
      const work = text !== known?.text && parse(text);
      if (work) this.#entries.set(key, { work: { ...work, id: known?.work.id ?? newId() }, text });
    }
    return [...this.#entries];
  }

  /** @returns {Map<string, string>} */
  #stored() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return new Map(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
    } catch {
      this.blocked = true;
      return new Map();
    }
  }
}

/** All are of one length, so that a work restored to full storage fits the space that it left. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => String(part).padStart(10, "0")).join("-");
}

/**
 * @param {string} text
 * @returns {Work & {time: number} | null}
 */
function parse(text) {
  try {
    const { time, data, standardize, window, undone } = JSON.parse(text);
    return isOwnData(data) ? { time: Number(time) || 0, data, standardize, window, undone } : null;
  } catch {
    return null;
  }
}
