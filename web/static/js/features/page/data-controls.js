/** @import { Store } from "../../state/store.js" */
/** @import { Data } from "../../state/types.js" */

import { boot, t } from "../../state/boot.js";
import { plainNumber, readValue } from "../../state/format.js";
import { find, onChange, onClick } from "../../widgets/dom.js";
import { checkRadio, slider } from "../../widgets/fields.js";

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

  const picker = onChange("#datasets", ({ value }) => {
    const row = boot.tables.datasets.find(({ name }) => name === value);
    if (!row) return;
    const { task, classCount, since, ...chosen } = row;
    const { data } = store.scene;
    const generated = chosen.n !== undefined;
    const alike = generated && data.n !== undefined;
    store.setScene(
      // Measurements come in unlike units, and generated data does not.
      {
        data: alike ? { ...chosen, n: data.n, seed: data.seed } : chosen,
        standardize: alike ? store.scene.standardize : !generated,
      },
      { window: undefined },
    );
  });

  const show = () => {
    const { data } = store.scene;
    checkRadio(picker, data.name ?? "own");
    settings.hidden = data.n === undefined;
    find("#data-note").textContent = data.name === "penguins" ? t("penguins.credit") : "";
    const known = data.points || boot.tables.datasets.some(({ name }) => name === data.name);
    find("#data-name").textContent = known ? t(`dataset.${data.name ?? "own"}`) : "";
    standardize.checked = store.scene.standardize;
    count.show(data.n ?? 0);
    noise.show(data.noise ?? 0);
    seed.value = String(data.seed ?? "");
  };
  store.on("scene", show);
  store.follow("test", (checked) => Object.assign(test, { checked }));
  show();
}
