/** @import { App } from "../app.js" */
/** @import { Data, Options, Scene, Row } from "../../state/types.js" */
/** @import { Work } from "./shelf.js" */

import { BLANK_WINDOW } from "../../state/points.js";
import { same } from "../../state/same.js";
import { ableMachine } from "../../state/suited.js";
import { newId, Shelf } from "./shelf.js";

/**
 * @typedef {object} Step A state that undo or redo goes to.
 * @property {Partial<Scene>} parts
 * @property {string} [window]
 * @property {string} [id] The work that it is a state of.
 */

const MOST_STEPS = 200;

/**
 * The user's own points: every change to them, its undo, and their keeping between visits. Undo covers one work, and
 * ends at what was on the screen before it.
 */
export class Workbench extends EventTarget {
  /** @type {Work | null} The latest own points, whether or not they are on the screen. */
  work = null;
  shelf = new Shelf();
  #store;
  #address;
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #future = [];
  /** @type {Data} The data as it was last seen, which tells changes made elsewhere. */
  #seen;
  #editing = false;
  #unsaved = false;

  /** @param {App} app */
  constructor({ store, address }) {
    super();
    this.#store = store;
    this.#address = address;
    this.#seen = store.scene.data;
    const open = this.shelf.holding(this.#seen);
    const { latest } = this.shelf;
    this.work = latest;
    if (this.#seen.points) this.#hold(open?.id);
    /** Whether the page opened on other points than the user's saved ones. */
    this.displaced = Boolean(this.#seen.points?.length) && !open && latest !== null && !("card" in store.options);
    if (latest && this.displaced) this.#past = [stepTo(latest)];
    store.on("scene", () => this.#notice());
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Changes the points in the course of a gesture. All edits up to `finish` are one step.
   * @param {Data} data
   * @param {string} [window]
   */
  edit(data, window) {
    const id = this.#openWork()?.id ?? this.#begin();
    if (!this.#editing) this.#remember(["data", "standardize"]);
    this.#editing = true;
    this.#go({ parts: { data }, window, id });
  }

  /** Ends a gesture. */
  finish() {
    if (!this.#editing) return;
    this.#editing = false;
    this.#settle();
  }

  /**
   * Starts a new work or opens a scene, as one step. The earlier work stays saved.
   * @param {Partial<Scene>} parts
   * @param {Partial<Options>} [options]
   */
  start(parts, options = {}) {
    this.finish();
    const id = this.#begin();
    this.#remember(Object.keys(parts));
    // A blank sheet becomes a work with its first point.
    this.#go({ parts, window: options.window, id: parts.data?.points?.length ? id : undefined }, options);
    this.#settle();
  }

  /**
   * Opens a whole scene, as one step. One that names no machine has the default.
   * @param {Scene} scene
   * @param {Partial<Options>} [options]
   */
  open(scene, options) {
    this.start({ machine: undefined, ...scene }, options);
  }

  /** Starts a drawing from nothing. */
  startBlank() {
    this.start({ data: { points: [] }, standardize: false }, { window: BLANK_WINDOW.join(",") });
  }

  /** Puts a work back on the screen, by default the latest. */
  resume(work = this.catchUp()) {
    if (!work) return;
    this.finish();
    const last = this.#past.at(-1);
    if (work.id && last?.id === work.id && same(last.parts.data, work.data)) this.#past.pop();
    else [this.#past, this.#future] = [[], []];
    this.#go(stepTo(work));
    this.#settle();
  }

  /** Takes up the latest work of any tab, unless this one's is on the screen or is on no shelf, and returns it. */
  catchUp() {
    if (!this.#openWork() && (!this.work || this.work.id)) this.work = this.shelf.latest;
    return this.work;
  }

  /**
   * Deletes a work at the user's word. Nothing else does.
   * @param {Work} work
   */
  discard(work) {
    this.finish();
    const open = same(work.data, this.#seen);
    if (same(work.data, this.work?.data)) this.work = null;
    this.shelf.remove(work);
    if (open && this.catchUp()) this.resume();
    else if (open) this.startBlank();
    [this.#past, this.#future] = [[], []];
    this.dispatchEvent(new Event("change"));
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * Corrects points wherever they are, now and in every step, without making a step.
   * @param {(point: Row) => Row} corrected
   */
  correct(corrected) {
    /** @param {Data} data */
    const mend = (data) => (data.points ? { ...data, points: data.points.map(corrected) } : data);
    for (const { parts } of [...this.#past, ...this.#future]) parts.data &&= mend(parts.data);
    if (!this.work) return;
    const work = { ...this.work, data: mend(this.work.data) };
    if (same(work, this.work)) return;
    if (this.#openWork()) this.#go({ ...stepTo(work), window: this.#store.options.window });
    else this.work = work;
    this.#unsaved = true;
    this.#save();
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   */
  #travel(from, to) {
    this.finish();
    const step = from.pop();
    if (!step) return;
    const here = this.#here(Object.keys(step.parts));
    to.push(here);
    if (to === this.#future && here.id && ![step, ...from].some(({ id }) => id === here.id)) this.#setAside(here.id);
    this.#go(step);
    this.#settle();
  }

  /** Starts the history of a new work, and returns its id. A blank sheet keeps the way back to what it replaced. */
  #begin() {
    if (this.#openWork()?.id || this.#seen.points?.length !== 0) this.#past = [];
    return newId();
  }

  /**
   * Keeps a wholly undone work as it was before the undoing, behind the others.
   * @param {string} id
   */
  #setAside(id) {
    const whole = this.#future.find((step) => step.id === id && step.parts.data?.points?.length);
    const { data, standardize = false } = whole?.parts ?? {};
    if (data) this.shelf.put({ id, data, standardize, window: whole?.window, undone: true });
    this.work = this.shelf.latest;
  }

  /** The work, if it is what the screen shows. */
  #openWork() {
    return this.work?.data === this.#seen ? this.work : null;
  }

  /**
   * @param {string[]} fields
   * @returns {Step}
   */
  #here(fields) {
    const { scene, options } = this.#store;
    const parts = Object.fromEntries(
      Object.entries({ machine: undefined, ...scene }).filter(([field]) => fields.includes(field)),
    );
    return { parts, window: options.window, id: this.#openWork()?.id };
  }

  /** @param {string[]} fields */
  #remember(fields) {
    this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#here(fields)];
    this.#future = [];
  }

  /**
   * @param {Step} step
   * @param {Partial<Options>} [options]
   */
  #go({ parts, window, id }, options = {}) {
    // Only a change that the user sees replaces a work. To arrive from elsewhere at another state of it makes a new one.
    if (id && id !== this.#openWork()?.id && this.shelf.holding(parts.data ?? {})?.id !== id) this.shelf.release(id);
    this.#seen = parts.data ?? this.#seen;
    this.#store.setScene({ machine: ableMachine(this.#store.scene, this.#seen), ...parts }, { ...options, window });
    this.#seen = this.#store.scene.data;
    if (!this.#seen.points) return;
    this.#hold(id);
    this.#unsaved = true;
  }

  /** @param {string} [id] */
  #hold(id) {
    const { scene, options } = this.#store;
    this.work = { id, data: scene.data, standardize: scene.standardize, window: options.window };
  }

  #settle() {
    this.#save();
    this.#address.write();
    this.dispatchEvent(new Event("change"));
  }

  #save() {
    const due = this.#unsaved;
    this.#unsaved = false;
    if (due && this.work?.id && this.work.data.points?.length) this.shelf.put(this.work);
  }

  /** Follows a change of scene that was made elsewhere: by the picker, Back or a switch. */
  #notice() {
    const store = this.#store;
    const { data, standardize } = store.scene;
    if (data === this.#seen) return this.#keepScaling(standardize);
    this.finish();
    const left = this.#openWork();
    this.#seen = data;
    if (left && same(left.data, data)) return this.#hold(left.id);
    if (left && !data.points && left.window === store.options.window) store.setOptions({ window: undefined });
    if (left?.id && !same(this.#past.at(-1)?.parts.data, left.data)) this.#past.push(stepTo(left));
    if (left?.data.points?.length === 0) this.work = this.shelf.latest ?? left;
    // A presenter's points and a lesson's must not take the place of the user's.
    const borrowed = this.#address.frozen || "card" in store.options;
    if (data.points && !borrowed) this.#hold(same(data, this.work?.data) ? this.work?.id : undefined);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {boolean} standardize */
  #keepScaling(standardize) {
    const work = this.#openWork();
    if (!work || work.standardize === standardize) return;
    this.#hold(work.id);
    // Points that another tab has since edited or deleted do not come back for a switch.
    this.#unsaved ||= this.shelf.holding(work.data) !== undefined;
    this.#save();
  }
}

/**
 * @param {Work} work
 * @returns {Step}
 */
function stepTo({ id, data, standardize, window }) {
  return { parts: { data, standardize }, window, id };
}
