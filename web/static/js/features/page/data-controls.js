/** @import { Store } from "../../state/store.js" */
/** @import { Data } from "../../state/types.js" */

import { boot, t } from "../../state/boot.js";
import { plainNumber, readValue } from "../../state/format.js";
import { machineOf } from "../../state/machines.js";
import { fill, find, onClick } from "../../widgets/dom.js";
import { slider } from "../../widgets/fields.js";
import { nameScaling } from "../../widgets/scaling.js";
import { mountDatasetPicker } from "./dataset-picker.js";

/**
 * The dataset picker and the generators' settings.
 * @param {Store} store
 */
export function mountDataControls(store) {
  /** @param {Data} parts */
  const change = (parts) => "n" in store.scene.data && store.setScene({ data: { ...store.scene.data, ...parts } });
  const { params } = boot.tables;
  const count = slider(params.n, (n) => change({ n }));
  const noise = slider(params.noise, (noise) => change({ noise }));
  const settings = find("#data-params");
  settings.prepend(count.element, noise.element);
  const [seed, test, standardize] = ["seed", "test", "standardize"].map((name) =>
    find(`input[name=${name}]`, HTMLInputElement),
  );
  seed.addEventListener("change", () => change({ seed: readValue(plainNumber(seed.value)) }));
  onClick(".seed button", () => change({ seed: (Number(store.scene.data.seed) || 0) + 1 }));
  test.addEventListener("change", () => store.setOptions({ test: test.checked }));
  standardize.addEventListener("change", () =>
    store.setScene({ standardize: standardize.checked }, { window: undefined }),
  );

  mountDatasetPicker(store);

  const show = () => {
    const { data } = store.scene;
    settings.hidden = data.n === undefined;
    fill(find("#data-note"), data.name?.startsWith("penguins") && t("penguins.credit"));
    standardize.checked = store.scene.standardize;
    nameScaling(standardize, machineOf(store.scene).task === "regress");
    count.show(data.n ?? 0);
    noise.show(data.noise ?? 0);
    seed.value = String(data.seed ?? "");
  };
  store.followScene(["data", "standardize", "machine"], show);
  store.follow("test", (checked) => Object.assign(test, { checked }));
}
