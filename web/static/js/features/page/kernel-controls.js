/** @import { Store } from "../../state/store.js" */

import { boot, t } from "../../state/boot.js";
import { plainNumber, readValue } from "../../state/format.js";
import { numbersOf, withParam } from "../../state/kernels.js";
import { notationOf, noteOn } from "../../state/names.js";
import { el, fill, find, onChange } from "../../widgets/dom.js";
import { checkRadio, showNumber, slider } from "../../widgets/fields.js";
import { mountMapControls } from "./map-controls.js";
import { mountTwin } from "./twin.js";
import { mountTypedKernel } from "./typed-kernel.js";

/**
 * The kernel picker, and the chosen kernel's settings.
 * @param {Store} store
 */
export function mountKernelControls(store) {
  const picker = onChange("#kernels", ({ value }) => store.setScene({ kernel: store.kernelOf(value) }));
  for (const chip of picker.querySelectorAll("input")) chip.title = noteOn(chip.value);

  const sliders = boot.tables.families.flatMap((family) =>
    (family.params ?? []).map((param) => {
      /** @type {(name: string, value: number) => void} */
      const set = (name, value) => {
        const { kernel } = store.scene;
        if (kernel.name === family.name) store.setScene({ kernel: withParam(kernel, name, value) });
      };
      const field = slider(param, (value) => set(param.name, value));
      const last = family.byGamma && param === family.params?.at(-1);
      const gamma = last ? gammaRow(param.name === "sigma", (value) => set("gamma", value)) : null;
      if (gamma) field.element.append(gamma.element);
      return { family: family.name, param: param.name, gamma, ...field };
    }),
  );

  let family = "";
  const show = () => {
    const { kernel } = store.scene;
    const own = sliders.filter((field) => field.family === kernel.name);
    if (family !== kernel.name) {
      checkRadio(picker, kernel.name);
      fill(find("#kernel-params"), ...own.map(({ element }) => element));
      fill(find("#kernel-note"), noteOn(kernel.name));
    }
    family = kernel.name;
    const numbers = numbersOf(kernel);
    /** @param {string} name One that only follows from another is rounded. */
    const shown = (name) => kernel[name] ?? Number(numbers[name]?.toPrecision(4));
    for (const field of own) {
      field.show(shown(field.param));
      field.gamma?.show(shown("gamma"));
    }
    find("#notation").hidden = "k" in kernel;
    fill(find("#notation"), `K(a, b) = ${notationOf(kernel)}`);
  };
  store.followScene(["kernel"], show);
  mountMapControls(store);
  mountTypedKernel(store);
  mountTwin(store);
}

/**
 * A row for γ, to go under a slider.
 * @param {boolean} instead Whether it is another way to state σ, and not a parameter of its own.
 * @param {(value: number) => void} onChange
 * @returns {import("../../widgets/fields.js").Field<number>}
 */
function gammaRow(instead, onChange) {
  const box = el("input", { type: "text", name: "gamma", inputmode: "decimal", autocomplete: "off" });
  box.addEventListener("change", () => onChange(readValue(plainNumber(box.value))));
  /** @type {string | undefined} What is being typed stays until the value changes. */
  let shown;
  const symbol = el("span", { class: "math" }, "γ", instead && el("span", { class: "relation" }, " = 1/(2σ²)"));
  const title = el("span", {}, `${t(instead ? "gamma.instead" : "gamma.scale")} `, symbol);
  return {
    element: el("label", { class: instead ? "gamma instead" : "gamma" }, title, box),
    show(value) {
      if (shown !== String(value)) showNumber(box, value);
      shown = String(value);
    },
  };
}
