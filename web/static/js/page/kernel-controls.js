/** @import { Store } from "../core/store.js" */
/** @import { Kernel } from "../core/types.js" */
import { boot, t } from "../core/boot.js";
import { fill, find } from "../core/dom.js";
import { formula, number, plainFormula } from "../core/format.js";
import { defaultKernel } from "../core/link.js";
import { checkRadio, slider } from "./fields.js";

/** A formula is tried once typing has paused for this long. */
const TYPING_PAUSE_MS = 450;

/** @type {Record<string, string>} */
const SYMBOLS = { sigma: "σ", gamma: "γ", degree: "d" };

/** @param {string} param */
export const symbolOf = (param) => SYMBOLS[param] ?? param;

/**
 * K(a, b) with the kernel's numbers in it.
 * @param {Kernel} kernel
 */
export function notationOf(kernel) {
  const notation = boot.tables.families.find(({ name }) => name === kernel.name)?.notation ?? "?";
  /** @type {(whole: string, name: string) => string} */
  const value = (_, name) => (typeof kernel[name] === "number" ? number(kernel[name]) : symbolOf(name));
  return formula(notation.replace(/\{(\w+)\}/g, value)).replace("+ −", "− ");
}

/**
 * The name of a ready-made map, if the kernel is one.
 * @param {Kernel} kernel
 */
export function mapNameOf({ map }) {
  return boot.tables.maps.find(({ formulas }) => formulas.join() === map?.join().replaceAll(" ", ""))?.name;
}

/**
 * The kernel picker, the chosen kernel's settings, and C.
 * @param {Store} store
 */
export function mountKernelControls(store) {
  /** @type {Map<string, Kernel>} Each kernel as it was left, so that coming back loses no formula. */
  const left = new Map();
  const picker = find("#kernels");
  picker.addEventListener("change", ({ target }) => {
    const name = /** @type {HTMLInputElement} */ (target).value;
    store.setScene({ kernel: left.get(name) ?? defaultKernel(name, boot.tables) });
  });

  const sliders = boot.tables.families.flatMap((family) =>
    (family.params ?? []).map((param) => {
      const onChange = (/** @type {number} */ value) => {
        const { kernel } = store.scene;
        if (kernel.name === family.name) store.setScene({ kernel: { ...kernel, [param.name]: value } });
      };
      const field = slider({ param, label: t(`param.${param.name}`), symbol: symbolOf(param.name), onChange });
      return { family: family.name, param: param.name, ...field };
    }),
  );
  const param = boot.tables.params.C;
  const penalty = slider({ param, label: t("param.C"), symbol: "C", onChange: (C) => store.setScene({ C }) });

  let family = "";
  const show = () => {
    const { kernel, C } = store.scene;
    left.set(kernel.name, kernel);
    checkRadio(picker, kernel.name);
    const own = sliders.filter((field) => field.family === kernel.name);
    if (family !== kernel.name) fill(find("#model-params"), ...[...own, penalty].map(({ element }) => element));
    family = kernel.name;
    for (const field of own) field.show(kernel[field.param]);
    find("#notation").textContent = `K(a, b) = ${notationOf(kernel)}`;
    penalty.show(C);
  };
  store.on("scene", show);
  store.on("picture", () => {
    const gamma = store.picture?.gamma;
    for (const { param, aside } of sliders)
      aside.textContent = param === "sigma" && gamma ? `γ = ${number(gamma)}` : "";
  });
  show();
  mountMapControls(store);
}

/** @param {Store} store */
function mountMapControls(store) {
  const picker = find("#maps");
  const group = find("#formulas");
  const boxes = [...group.querySelectorAll("input")];
  /** @type {number | undefined} */
  let pause;
  /** @param {string[] | undefined} map */
  const use = (map) => {
    clearTimeout(pause);
    store.setScene({ kernel: { name: "map", map } });
  };
  // A box that is hidden in mid-edit still reports its change, which must not bring the map back.
  const useTyped = () => store.scene.kernel.map && use(boxes.map((box) => plainFormula(box.value)));
  picker.addEventListener("change", ({ target }) => {
    use(boot.tables.maps.find(({ name }) => name === /** @type {HTMLInputElement} */ (target).value)?.formulas);
  });
  group.addEventListener("change", useTyped);
  /** @type {EventTarget | null} */
  let edited = null;
  store.on("status", () => {
    const refused = /^error\.(formula|engine\.map)/.test(store.refusal?.code ?? "");
    for (const box of boxes) box.ariaInvalid = refused && box === edited ? "true" : null;
  });
  group.addEventListener("input", ({ target }) => {
    edited = target;
    clearTimeout(pause);
    pause = setTimeout(useTyped, TYPING_PAUSE_MS);
  });

  let known = store.scene.kernel;
  const show = () => {
    known = store.scene.kernel;
    clearTimeout(pause);
    picker.hidden = group.hidden = !known.map;
    checkRadio(picker, mapNameOf(known));
    for (const [i, box] of boxes.entries())
      if (plainFormula(box.value) !== known.map?.[i]) box.value = known.map?.[i] ?? "";
  };
  store.on("scene", () => store.scene.kernel !== known && show());
  show();
}
