/** @import { App } from "../app.js" */
/** @import { Data, Row, Scene } from "../../state/types.js" */
/** @import { Workbench } from "../own/workbench.js" */
import { boot, t } from "../../state/boot.js";
import { defaultKernel } from "../../state/kernels.js";
import { machineOf } from "../../state/machines.js";
import { namesOf } from "../../state/names.js";
import { labelOf } from "../../state/points.js";
import { same } from "../../state/same.js";
import { el, fill, iconButton } from "../../widgets/dom.js";
import { readCoordinate, readRows, splitRows } from "./typed-rows.js";

/**
 * @typedef {object} Own The road that drawing takes.
 * @property {Workbench} bench
 * @property {(data: Data, points: Row[]) => Data & {points: Row[]}} asOwn Makes a dataset's points the user's own.
 */

const UNDO = "M7.5 4.5l-4 4 4 4M3.5 8.5h8.5a4 4 0 0 1 0 8h-3";
const REDO = "M12.5 4.5l4 4-4 4M16.5 8.5h-8.5a4 4 0 0 0 0 8h3";
const HARD = { name: "svm", hard: true };

/** @type {Record<string, () => Partial<Scene>>} */
const STARTS = {
  blank: () => ({ data: { points: [] }, kernel: defaultKernel("linear") }),
  three: () => ({ data: pointsOf("3,3,1;4,3,1;1,1,-1"), kernel: defaultKernel("linear"), machine: HARD }),
  xor: () => ({
    data: pointsOf("1,1,1;-1,1,-1;-1,-1,1;1,-1,-1"),
    kernel: { ...defaultKernel("poly"), degree: 2, c: 1 },
    machine: HARD,
  }),
};

/** @param {string} text */
const pointsOf = (text) => ({ points: readRows(splitRows(text), ["", ""], []) });

/** Changes the scene's points from the keyboard. Each change is a step of the workbench. */
export class PointEditor {
  /** @type {(Data & {points: Row[]}) | null} The points, once they are known. */
  data = null;
  /** @type {string[]} The classes that a point can be given. There are none if the machine is shown without labels. */
  classes = [];
  /** Says why an entry was not taken. */
  problem = el("p", { class: "verdict", role: "alert" });
  /** Called after a change of the points. */
  onChange = () => {};
  /** @type {(index: number) => void} */
  onAdded = () => {};
  #app;
  #bench;
  /** @type {{of: Data, own: Data & {points: Row[]}} | null} */
  #generated = null;
  #fields = ["x", "y"].map((name) =>
    el("input", { type: "text", name, placeholder: name, autocomplete: "off", "aria-label": t(`table.new.${name}`) }),
  );
  #label = el("select", { name: "label", "aria-label": t("table.new.label") });

  /**
   * @param {App} app
   * @param {Own} own
   * @param {AbortSignal} signal
   */
  constructor(app, { bench, asOwn }, signal) {
    this.#app = app;
    this.#bench = bench;
    const undo = iconButton(UNDO, t("table.undo"), () => bench.undo());
    const redo = iconButton(REDO, t("table.redo"), () => bench.redo());
    const showHistory = () => {
      [undo.disabled, redo.disabled] = [!bench.canUndo, !bench.canRedo];
    };
    bench.addEventListener("change", showHistory, { signal });
    showHistory();
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#addTyped();
    };
    const add = el("button", { class: "button small" }, t("table.add"));
    const hint = el("span", { class: "hint" }, t("table.paste"));
    this.form = el("form", { class: "table-entry", onsubmit }, ...this.#fields, this.#label, add, hint, undo, redo);
    const starts = Object.keys(STARTS).map((name) => {
      const attributes = {
        type: "button",
        class: "button small",
        "data-start": name,
        onclick: () => this.#start(name),
      };
      return el("button", attributes, t(`table.start.${name}`));
    });
    this.starts = el("div", { class: "row" }, ...starts);

    app.trainer.watch("rows", {
      signal,
      args: () => (app.store.shown?.scene.data.points ? null : {}),
      dependsOn: ({ scene }) => scene.data,
      onAnswer: (/** @type {{points: Row[]}} */ { points }, { scene }) => {
        this.#generated = { of: scene.data, own: asOwn(scene.data, points) };
        this.#follow();
      },
    });
    app.store.on("scene", () => this.#follow(), signal);
    this.#follow();
  }

  /** @param {HTMLSelectElement} select Gets the classes, each with its place as its value. */
  offerClasses(select) {
    fill(select, ...this.classes.map((name, value) => el("option", { value: String(value) }, name)));
    return select;
  }

  /**
   * @param {number} index
   * @param {number} axis
   * @param {HTMLInputElement} input
   */
  setCoordinate(index, axis, input) {
    this.#attempt(() => this.#setField(index, axis, readCoordinate(input.value)), input);
  }

  /** @type {(index: number, place: number) => void} */
  setClass = (index, place) => this.#setField(index, 2, labelOf(place, this.classes.length));

  /** @param {number} index */
  remove(index) {
    this.#commit((points) => points.toSpliced(index, 1));
    this.#app.store.setOptions({ point: undefined, pair: undefined });
  }

  /** @param {ClipboardEvent} event Adds the rows in it, unless it is only a value for a field. */
  paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const rows = splitRows(text);
    if (rows.length < 2 && !/\S[\s,]*\s\S|,.*,|\(/.test(text)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#attempt(() => this.#add(readRows(rows, this.classes, this.#usualLabel())));
  }

  #follow() {
    const { scene } = this.#app.store;
    const [known, generated] = [this.classes, this.#generated];
    if (scene.data.points) this.data = /** @type {Data & {points: Row[]}} */ (scene.data);
    else this.data = generated && same(generated.of, scene.data) ? generated.own : null;
    const classes = ["classify", "describe"].includes(machineOf(scene).task) ? namesOf(scene.data).classes : [];
    if (!same(classes, known)) {
      this.classes = classes;
      this.offerClasses(this.#label).value = "1";
    }
    this.#label.hidden = classes.length === 0;
    fill(this.problem);
    this.onChange();
  }

  /** What follows x and y in a new row. It is like the others, even where the machine ignores labels. */
  #usualLabel() {
    if (this.classes.length > 0) return [labelOf(Number(this.#label.value), this.classes.length)];
    const like = this.data?.points[0] ?? this.data?.test?.[0];
    return like?.slice(2) ?? (this.data?.classes ? [0] : []);
  }

  #addTyped() {
    /** @type {number[]} */
    const point = [];
    if (!this.#fields.every((input) => this.#attempt(() => point.push(readCoordinate(input.value)), input))) return;
    if (!this.#attempt(() => this.#add([/** @type {Row} */ ([...point, ...this.#usualLabel()])]))) return;
    for (const input of this.#fields) input.value = "";
    this.#fields[0].focus();
  }

  /** @param {Row[]} rows */
  #add(rows) {
    const [count, limit] = [(this.data?.points.length ?? 0) + rows.length, boot.tables.limits.points];
    if (count > limit) throw new RangeError(t("draw.limit", { limit }));
    this.#commit((points) => [...points, ...rows]);
    this.onAdded(count - 1);
  }

  /**
   * @param {number} index
   * @param {number} field
   * @param {number} value
   */
  #setField(index, field, value) {
    const point = this.data?.points[index];
    if (point && point[field] !== value)
      this.#commit((points) => points.with(index, /** @type {Row} */ (point.with(field, value))));
  }

  /** @param {(points: Row[]) => Row[]} changed */
  #commit(changed) {
    const { store, flat } = this.#app;
    if (!this.data) throw new RangeError(t("trick.working"));
    // A dataset keeps its axes as it becomes the user's own.
    const window = store.scene.data.points ? store.options.window : flat.window.join(",");
    this.#bench.finish();
    this.#bench.edit({ ...this.data, points: changed(this.data.points) }, window);
    this.#bench.finish();
  }

  /**
   * @param {() => unknown} change
   * @param {HTMLInputElement} [input] Where the entry was made.
   */
  #attempt(change, input) {
    let reason = "";
    try {
      change();
    } catch (fault) {
      if (!(fault instanceof RangeError)) throw fault;
      reason = fault.message;
    }
    fill(this.problem, reason);
    if (input) input.ariaInvalid = reason ? "true" : null;
    return !reason;
  }

  /** @param {string} name */
  #start(name) {
    this.#bench.start({ standardize: false, ...STARTS[name]() }, { point: undefined, sort: undefined, pin: undefined });
    if (name === "blank") this.#fields[0].focus();
  }
}
