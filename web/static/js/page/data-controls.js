/** @import { Store } from "../core/store.js" */
/** @import { Data } from "../core/types.js" */
import { boot, t } from "../core/boot.js";
import { el, fill, find, iconButton } from "../core/dom.js";
import { readValue } from "../core/link.js";
import { checkbox, checkRadio, slider } from "./fields.js";

const REDRAW = "M16 10a6 6 0 1 1-2-4.5M14.5 2.5v3.5H11";

/**
 * The dataset picker and the generators' settings.
 * @param {Store} store
 */
export function mountDataControls(store) {
  /** @param {Data} parts */
  const change = (parts) => "n" in store.scene.data && store.setScene({ data: { ...store.scene.data, ...parts } });
  const { params } = boot.tables;
  const count = slider({ param: params.n, label: t("param.n"), onChange: (n) => change({ n }) });
  const noise = slider({ param: params.noise, label: t("param.noise"), onChange: (noise) => change({ noise }) });
  const seed = el("input", { type: "text", name: "seed", inputmode: "numeric", autocomplete: "off" });
  seed.addEventListener("change", () => change({ seed: readValue(seed.value) }));
  const redraw = iconButton(REDRAW, t("param.reseed"), () =>
    change({ seed: (Number(store.scene.data.seed) || 0) + 1 }),
  );
  const test = checkbox(t("param.test"), (on) => store.setOptions({ test: on ? "1" : undefined }), "test");
  const seedField = el(
    "div",
    { class: "seed", "data-control": "seed" },
    el("label", {}, t("param.seed"), seed),
    redraw,
  );
  const settings = find("#data-params");
  fill(settings, count.element, noise.element, el("div", { class: "row" }, seedField, test.element));
  const standardize = checkbox(
    t("param.standardize"),
    (standardize) => store.setScene({ standardize }, { window: undefined }),
    "standardize",
  );
  settings.after(standardize.element);

  const picker = find("#datasets");
  picker.addEventListener("change", ({ target }) => {
    const chosen = boot.tables.datasets.find(({ name }) => target instanceof HTMLInputElement && name === target.value);
    if (!chosen) return;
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
    const known = boot.tables.datasets.some(({ name }) => name === data.name);
    find("#data-name").textContent = known ? t(`dataset.${data.name}`) : "";
    standardize.show(store.scene.standardize);
    count.show(data.n ?? 0);
    noise.show(data.noise ?? 0);
    seed.value = String(data.seed ?? "");
  };
  store.on("scene", show);
  store.follow("test", (on) => test.show(on === "1"));
  show();
}
