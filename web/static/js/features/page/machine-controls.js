/** @import { Store } from "../../state/store.js" */
/** @import { Machine, Param } from "../../state/types.js" */
import { boot, t } from "../../state/boot.js";
import { plainNumber, readValue } from "../../state/format.js";
import { classCount, isPenalised, machineOf, membersOf, withFields } from "../../state/machines.js";
import { memberName, namesOf } from "../../state/names.js";
import { same } from "../../state/same.js";
import { suitedData } from "../../state/suited.js";
import { scaled, unitOf } from "../../state/units.js";
import { markerSwatch } from "../../views/flat/markers.js";
import { el, fill, find, onChange } from "../../widgets/dom.js";
import { checkRadio, slider } from "../../widgets/fields.js";
import { look } from "../../widgets/look.js";
import { mountMemberNames } from "./member-names.js";

/** @typedef {(changes: Partial<Machine>) => void} Change */

/**
 * The choice of model, and the chosen one's settings.
 * @param {Store} store
 */
export function mountMachineControls(store) {
  /** @type {Change} */
  const change = (changes) => store.setScene({ machine: withFields(store.scene.machine, changes) });
  const picker = find("select[name=machine]", HTMLSelectElement);
  picker.addEventListener("change", () => {
    const left = store.machineOf(picker.value);
    // Classifiers are compared under one strategy.
    const comparable = membersOf(store.scene).length > 0 && machineOf({ machine: left }).task === "classify";
    const machine = comparable ? withFields(left, { strategy: store.scene.machine?.strategy }) : left;
    store.setScene({ machine, ...suitedData(store.scene, machineOf({ machine })) });
  });
  const hard = find("input[name=hard]", HTMLInputElement);
  // Weights play no part in a hard margin, and a bad one could not be mended while they are hidden.
  hard.addEventListener("change", () => change({ hard: hard.checked, ...(store.refusal && { weights: undefined }) }));
  const show = () => {
    const row = machineOf(store.scene);
    picker.value = row.name;
    hard.checked = Boolean(store.scene.machine?.hard);
    find("[data-control=hard]").hidden = !row.hardens;
  };
  store.followScene(["machine"], show);
  mountSlack(store);
  mountMemberNames(store);
  mountSliders(store, change);
  mountWeights(store, change);
  mountCommittee(store, change);
}

/** @param {Store} store */
function mountSlack(store) {
  const box = find("input[name=slack]", HTMLInputElement);
  box.addEventListener("change", () => store.setOptions({ slack: box.checked }));
  const show = () => {
    const { scene, view } = store;
    box.checked = Boolean(view.slack);
    box.disabled = store.option("tab") === "loss";
    const soft = machineOf(scene).bounded && !scene.machine?.hard;
    find("[data-control=slack]").hidden = !soft || "together" in view;
  };
  store.on(["scene", "options"], show);
  show();
}

/**
 * @param {Store} store
 * @param {Change} change
 */
function mountSliders(store, change) {
  const { machines, params } = boot.tables;
  /** @type {(param: Param, onChange: (value: number) => void) => {field: () => ReturnType<typeof slider>}} */
  const inUnits = (param, onChange) => {
    const sliders = new Map();
    const field = () => {
      const unit = unitOf(store.scene);
      if (!sliders.has(unit)) sliders.set(unit, slider(scaled(param, unit), onChange));
      return sliders.get(unit);
    };
    return { field };
  };
  const own = machines.flatMap((row) =>
    (row.params ?? []).map((param) => ({
      ...inUnits(param, (value) => machineOf(store.scene) === row && change({ [param.name]: value })),
      value: () => (machineOf(store.scene) === row ? store.scene.machine?.[param.name] : undefined),
    })),
  );
  const pair = () => {
    const { weights, hard } = store.scene.machine ?? {};
    return Array.isArray(weights) && weights.length === 2 && !hard ? weights : undefined;
  };
  const weight = slider({ ...params.weights, symbol: "×" }, (value) => change({ weights: [pair()?.[0] ?? 1, value] }));
  const threshold = slider(params.threshold, (threshold) => change({ threshold }));
  // The slider stays while a hand takes it through 0.
  const held = () => (threshold.element.matches(":focus-within, :active") ? 0 : undefined);
  const fields = [
    ...own,
    {
      ...inUnits(params.C, (C) => store.setScene({ C })),
      value: () => (isPenalised(store.scene) ? store.scene.C : undefined),
    },
    { field: () => weight, value: () => pair()?.[1] },
    { field: () => threshold, value: () => store.scene.machine?.threshold ?? held() },
  ];
  const holder = find("#machine-params");
  const show = () => {
    const live = fields.filter(({ value }) => value() !== undefined);
    const elements = live.map(({ field }) => field().element);
    if (elements.length !== holder.children.length || elements.some((element) => element.parentNode !== holder))
      fill(holder, ...elements);
    for (const { field, value } of live) field().show(value());
    if (pair()) fill(weight.aside, namesOf(store.scene.data).classes[1]);
  };
  store.on("scene", show);
  show();
}

/**
 * @param {Store} store
 * @param {Change} change
 */
function mountWeights(store, change) {
  const [choice, list] = [find("select[name=weighting]", HTMLSelectElement), find("#class-weights")];
  choice.addEventListener("change", () => {
    change({ weights: choice.value === "own" ? Array(classCount(store.scene.data)).fill(1) : choice.value });
  });
  const boxes = () => [...list.querySelectorAll("input")];
  list.addEventListener("change", () => change({ weights: boxes().map(({ value }) => readValue(plainNumber(value))) }));
  /** @type {unknown} */
  let known;
  const show = () => {
    const { machine, data } = store.scene;
    const weights = machine?.weights ?? "equal";
    choice.hidden = !machineOf(store.scene).weighs || Boolean(machine?.hard);
    choice.value = typeof weights === "string" ? weights : "own";
    // Of two, the second's has a slider, which is all that is needed while the first's is 1.
    const listed = typeof weights !== "string" && !choice.hidden && (weights.length > 2 || weights[0] !== 1);
    const names = listed ? namesOf(data).classes : [];
    const box = () => el("input", { type: "text", inputmode: "decimal", autocomplete: "off" });
    /** @type {(name: string, kind: number) => HTMLElement} */
    const field = (name, kind) => el("label", { title: name }, el("span", {}, markerSwatch(0, kind), name), box());
    if (!same([names, look()], known)) fill(list, ...names.map(field));
    known = [names, look()];
    for (const [k, box] of boxes().entries()) box.value = String(weights[k] ?? "");
  };
  store.followScene(["data", "machine"], show);
  store.on("look", show);
}

/**
 * How more than two classes are told apart, and which of the machines for that is on show.
 * @param {Store} store
 * @param {Change} change
 */
function mountCommittee(store, change) {
  const strategy = onChange("#strategy", ({ value }) => change({ strategy: value }));
  const picker = find("select[name=member]", HTMLSelectElement);
  picker.addEventListener("change", () => store.setOptions({ member: picker.value || undefined }));
  /** @type {unknown} */
  let known;
  const show = () => {
    const { scene } = store;
    const members = membersOf(scene);
    strategy.hidden = find("#member").hidden = members.length === 0;
    if (strategy.hidden) return;
    checkRadio(strategy, scene.machine?.strategy ?? "ovo");
    const titles = members.map((pair) => memberName(pair, scene.data));
    if (!same(titles, known)) {
      const choices = titles.map((title, value) => el("option", { value: String(value) }, title));
      fill(picker, el("option", { value: "" }, t("machine.member.all")), ...choices);
    }
    known = titles;
    picker.value = String(store.option("member") ?? "");
    if (picker.selectedIndex < 0) picker.selectedIndex = 0;
  };
  store.on(["scene", "options"], show);
  show();
}
