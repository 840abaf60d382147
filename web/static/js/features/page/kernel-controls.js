/** @import { Store } from "../../state/store.js" */

import { boot } from "../../state/boot.js";
import { number, plainFormula } from "../../state/format.js";
import { notationOf, noteOn } from "../../state/names.js";
import { fill, find, onChange } from "../../widgets/dom.js";
import { checkRadio, slider } from "../../widgets/fields.js";

/** A formula is tried once typing has paused for this long. */
const TYPING_PAUSE_MS = 450;

/**
 * The kernel picker, the chosen kernel's settings, and C.
 * @param {Store} store
 */
export function mountKernelControls(store) {
  const picker = onChange("#kernels", ({ value }) => store.setScene({ kernel: store.kernelOf(value) }));
  for (const chip of picker.querySelectorAll("input")) chip.title = noteOn(chip.value);

  const sliders = boot.tables.families.flatMap((family) =>
    (family.params ?? []).map((param) => {
      const field = slider(param, (value) => {
        const { kernel } = store.scene;
        if (kernel.name === family.name) store.setScene({ kernel: { ...kernel, [param.name]: value } });
      });
      return { family: family.name, param: param.name, ...field };
    }),
  );
  const penalty = slider(boot.tables.params.C, (C) => store.setScene({ C }));

  let family = "";
  const show = () => {
    const { kernel, C } = store.scene;
    checkRadio(picker, kernel.name);
    const own = sliders.filter((field) => field.family === kernel.name);
    if (family !== kernel.name) {
      fill(find("#model-params"), ...[...own, penalty].map(({ element }) => element));
      fill(find("#kernel-note"), noteOn(kernel.name));
    }
    family = kernel.name;
    for (const field of own) field.show(kernel[field.param]);
    find("#notation").textContent = `K(a, b) = ${notationOf(kernel)}`;
    penalty.show(C);
  };
  store.on("scene", show);
  store.on("picture", () => {
    const { scene, picture } = store.shown ?? {};
    for (const { family, aside } of sliders)
      aside.textContent = family === scene?.kernel.name && picture?.gamma ? `γ = ${number(picture.gamma)}` : "";
  });
  show();
  mountMapControls(store);
}

/** @param {Store} store */
function mountMapControls(store) {
  const group = find("#formulas");
  const boxes = [...group.querySelectorAll("input")];
  /** @type {number | undefined} */
  let pause;
  /** @param {string[] | undefined} map */
  const use = (map) => {
    clearTimeout(pause);
    store.setScene({ kernel: { ...store.scene.kernel, map } });
  };
  // A box that is hidden in mid-edit still reports its change, which must not bring the map back.
  const useTyped = () => store.scene.kernel.map && use(boxes.map((box) => plainFormula(box.value)));
  const picker = onChange("#maps", ({ value }) => use(boot.tables.maps.find(({ name }) => name === value)?.formulas));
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
    const typed = known.map?.join().replaceAll(" ", "");
    checkRadio(picker, boot.tables.maps.find(({ formulas }) => formulas.join() === typed)?.name);
    for (const [i, box] of boxes.entries())
      if (plainFormula(box.value) !== known.map?.[i]) box.value = known.map?.[i] ?? "";
  };
  store.on("scene", () => store.scene.kernel !== known && show());
  show();
}
