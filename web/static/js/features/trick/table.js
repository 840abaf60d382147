/** @import { App } from "../app.js" */
/** @import { Scene } from "../../state/types.js" */
/** @import { Line } from "./long-table.js" */
/** @import { Terms } from "./terms.js" */
/** @import { Worked } from "./worked.js" */
import { boot, t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { machineOf } from "../../state/machines.js";
import { namesOf, namingControl } from "../../state/names.js";
import { classOf } from "../../state/points.js";
import { same } from "../../state/same.js";
import { markerSwatch } from "../../views/flat/markers.js";
import { el, fill, iconButton } from "../../widgets/dom.js";
import { exact } from "./exact.js";
import { LongTable } from "./long-table.js";
import { PointEditor } from "./point-editor.js";
import { about, conditionsOf, multiplier, SYMBOLS } from "./terms.js";
import { pointName } from "./values.js";
import { writeOut } from "./worked.js";

/**
 * @typedef {object} Numbers Each training point's part in a model.
 * @property {number[]} coef
 * @property {number[]} measure
 * @property {number[]} [losses]
 * @property {number[]} [conditions]
 * @property {number} [penalty]
 * @property {Worked} [worked]
 *
 * @typedef {Terms & Numbers} Answer
 * @typedef {{name: string, title: string, value(index: number): number, text?(index: number): string}} Column
 * Those of the model have a text.
 */

const CROSS = "M6 6l8 8M14 6l-8 8";

/**
 * Worked examples: the points as a table to edit, with each one's numbers, and for a handful f in full.
 * @param {HTMLElement} root
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {import("./point-editor.js").Own} own
 */
export function open(root, app, signal, own) {
  const { store, trainer } = app;
  const editor = new PointEditor(app, own, signal);
  /** @type {{answer: Answer, scene: Scene} | null} */
  let last = null;
  let refusal = "";
  /** @type {Column[]} */
  let columns = [];
  /** @type {unknown} What the head and the rows were built for. */
  let layout;
  const rows = new LongTable(t("linked.stepper"), buildLine, signal);
  const lead = el("p", { class: "lead" });
  const worked = el("div", { id: "worked", tabindex: 0, role: "group", "aria-label": t("worked.title") });
  const onpaste = (/** @type {ClipboardEvent} */ event) => editor.paste(event);
  const points = el("div", { class: "table-points", onpaste }, rows.element, editor.problem, editor.form);
  fill(
    root,
    lead,
    el("div", { class: "trick-body" }, points, el("div", { class: "table-side" }, worked, editor.starts)),
  );

  const again = trainer.watch("table", {
    signal,
    args: () => (store.withModel ? {} : null),
    dependsOn: ({ scene }) => [scene, store.option("member")],
    onAnswer(/** @type {Answer} */ answer, { scene }) {
      [last, refusal] = [{ answer, scene }, ""];
      show();
    },
    onRefusal({ message }) {
      [last, refusal] = [null, namingControl(message)];
      show();
    },
  });

  function show() {
    const { scene, status, shown, withModel } = store;
    const count = editor.data?.points.length ?? 0;
    // While an edit is trained the old numbers stay, so that nothing flickers.
    const fits = last?.answer.coef.length === count && (status !== "refused" || same(last.scene.data, scene.data));
    const model = withModel && shown && fits ? last : null;
    const waits = withModel && shown !== null && status !== "refused" && !refusal && !same(last?.scene, scene);
    root.ariaBusy = String(!editor.data || waits);
    const names = namesOf(scene.data);
    columns = [
      { name: "point", title: "#", value: (i) => i },
      ...[names.x, names.y].map((title, axis) => ({
        name: "xy"[axis],
        title,
        value: (/** @type {number} */ i) => editor.data?.points[i][axis] ?? 0,
      })),
      ...(editor.classes.length > 0 ? [{ name: "label", title: t("table.class"), value: classAt }] : []),
      ...(withModel && last ? modelColumns(last.answer, model !== null, classAt) : []),
    ];
    const sort = store.option("sort") ?? "point";
    const wanted = [columns.map(({ title }) => title), editor.classes];
    if (!same(wanted, layout)) buildHead();
    layout = wanted;
    const [sorted, sign] = [
      columns.find(({ name }) => name === sort.replace("-", "")) ?? columns[0],
      sort[0] === "-" ? -1 : 1,
    ];
    const keys = Float64Array.from({ length: count }, (_, i) => sign * sorted.value(i));
    rows.order = Array.from(keys.keys()).sort((i, j) => keys[i] - keys[j]);
    columns.forEach((column, k) => {
      rows.head.children[k].ariaSort = column === sorted ? (sign > 0 ? "ascending" : "descending") : null;
    });
    rows.redraw();
    fill(lead, model ? about(model.answer, scene.data, t("table.lead")) : t("table.lead"));
    fill(worked, ...(model ? explain(model.answer, model.scene) : [el("p", { class: "hint" }, refusal || idle())]));
  }

  function idle() {
    if (!store.withModel) return t(store.shown?.bare ? "machine.none" : "worked.hidden");
    return t(store.shown && store.status !== "refused" ? "trick.working" : "worked.none");
  }

  /** @param {number} index */
  function classAt(index) {
    return classOf(editor.data?.points[index] ?? [0, 0]);
  }

  function buildHead() {
    const cells = columns.map(({ name, title, text }) => {
      // A model's numbers are asked for largest first.
      const [first, second] = text && name !== "measure" ? [`-${name}`, name] : [name, `-${name}`];
      const onclick = () => store.setOptions({ sort: (store.option("sort") ?? "point") === first ? second : first });
      return el("th", { scope: "col", "data-column": name }, el("button", { type: "button", onclick }, title));
    });
    fill(rows.head, ...cells, el("td"));
    rows.reset();
  }

  /**
   * @param {number} index
   * @returns {Line}
   */
  function buildLine(index) {
    const cells = columns.map((column) => buildCell(column, index, editor));
    const remove = iconButton(CROSS, t("table.remove", { index: index + 1 }), () => editor.remove(index));
    const element = el(
      "tr",
      {
        onpointerenter: (/** @type {PointerEvent} */ { pointerType }) =>
          pointerType !== "touch" && store.setHand({ hovered: index }),
        onclick: ({ target }) =>
          !target.closest("input, select, button") &&
          store.setOptions({ point: store.option("point") === index ? undefined : index }),
        onfocusin: () => store.setHand({ hovered: index }),
      },
      ...cells.map((cell) => cell.element),
      el("td", {}, remove),
    );
    return {
      element,
      show() {
        element.toggleAttribute("data-pointed", store.pointed === index);
        for (const [k, cell] of cells.entries()) cell.show(columns[k]);
      },
    };
  }

  let pointed = -1;
  function followPointed() {
    if (pointed === store.pointed || !editor.data) return;
    pointed = store.pointed;
    if (!rows.element.matches(":hover, :focus-within")) rows.reveal(pointed);
    rows.redraw();
  }

  const release = () => store.setHand({ hovered: -1 });
  rows.element.addEventListener("pointerleave", release);
  rows.element.addEventListener("focusout", release);
  signal.addEventListener("abort", release);
  editor.onChange = () => {
    show();
    followPointed();
  };
  editor.onAdded = (index) => rows.reveal(index);
  store.on("options", again, signal);
  store.on(["hand", "options"], followPointed, signal);
  store.on("status", () => store.status === "refused" && show(), signal);
  store.on("look", () => rows.reset(), signal);
  store.followModel(show, signal);
  store.follow("sort", editor.onChange, signal);
}

/**
 * The columns that apply to a machine.
 * @param {Answer} answer
 * @param {boolean} current Whether the answer is about the points on show. If not, the cells are empty.
 * @param {(index: number) => number} classAt
 * @returns {Column[]}
 */
function modelColumns(answer, current, classAt) {
  const { coef, measure, losses, conditions, worked, pair } = answer;
  const [symbols, met] = [SYMBOLS[answer.loss], conditionsOf(answer)];
  const print = (/** @type {number} */ value) => (worked ? exact(value) : number(value, 4));
  const printCondition = (/** @type {number} */ k) => (met[k] ? `${met[k].alpha}, ${met[k].place}` : t("table.unmet"));
  const known = (/** @type {number} */ i) => current && (!pair || pair[0] < 0 || pair.includes(classAt(i)));
  /** @type {[string, string, number[] | undefined, (value: number) => string][]} */
  const all = [
    ["alpha", symbols.coef, coef.map((a) => multiplier(answer, a)), print],
    ["measure", symbols.measure, measure, print],
    ["loss", symbols.loss, losses, print],
    ["condition", t("table.condition"), conditions, printCondition],
  ];
  return all.flatMap(([name, title, values, write]) => {
    if (!title || !values) return [];
    const value = (/** @type {number} */ i) => (known(i) ? values[i] : 0);
    return [{ name, title, value, text: (/** @type {number} */ i) => (known(i) ? write(values[i]) : "–") }];
  });
}

/**
 * @param {Column} column
 * @param {number} index
 * @param {PointEditor} editor
 * @returns {{element: HTMLElement, show(column: Column): void}}
 */
function buildCell({ name, title, text }, index, editor) {
  if (name === "point") return { element: el("th", { scope: "row" }, String(index + 1)), show() {} };
  const element = el("td", { "data-column": name });
  if (text) return { element, show: (column) => fill(element, column.text?.(index)) };
  const attributes = { name, "aria-label": `${pointName(index)}: ${title}` };
  const field =
    name === "label"
      ? editor.offerClasses(el("select", attributes))
      : el("input", { type: "text", autocomplete: "off", ...attributes });
  field.addEventListener("change", () => {
    if (field instanceof HTMLSelectElement) editor.setClass(index, Number(field.value));
    else editor.setCoordinate(index, "xy".indexOf(name), field);
  });
  element.append(field);
  /** @type {number | undefined} What is being typed stays until the value changes. */
  let shown;
  return {
    element,
    show(column) {
      const value = column.value(index);
      if (value === shown) return;
      shown = value;
      const digits = Math.min(17, 4 + Math.max(0, Math.ceil(Math.log10(Math.abs(value)))));
      // What could have been typed is shown as it was.
      const text = String(value).length <= 12 ? String(value) : String(Number(value.toPrecision(digits)));
      Object.assign(field, { value: text, ariaInvalid: null });
      if (name !== "label") return;
      element.querySelector(".swatch")?.remove();
      element.prepend(markerSwatch(0, value));
    },
  };
}

/**
 * @param {Answer} answer
 * @param {Scene} scene
 */
function explain(answer, scene) {
  const { loss, cap, penalty = 0, worked } = answer;
  const notes = [
    !worked && t(`table.about.${loss === "hinge" && !cap ? "hard" : loss}`),
    scene.machine?.nu && machineOf(scene).task === "classify" && t("loss.nu", { c: number(penalty, 4) }),
    cap === "Cᵢ" && t("loss.weights"),
    !worked && t("worked.many", { count: boot.tables.limits.handful }),
  ];
  return [
    ...(worked ? writeOut(worked, answer, scene) : []),
    ...notes.map((note) => note && el("p", { class: "hint" }, note)),
  ];
}
