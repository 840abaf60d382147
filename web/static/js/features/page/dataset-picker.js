/** @import { Store } from "../../state/store.js" */
/** @import { Dataset, Kernel } from "../../state/types.js" */
import { boot, t } from "../../state/boot.js";
import { machineOf } from "../../state/machines.js";
import { same } from "../../state/same.js";
import { datasetOf, datasetsFor, defaultData, noteDataset, suitedMachine } from "../../state/suited.js";
import { openDialog } from "../../widgets/dialog.js";
import { el, fill, find, onChange, onClick } from "../../widgets/dom.js";
import { checkRadio } from "../../widgets/fields.js";

/** With the user's own, they fill two rows. */
const TILES = 7;
/** @type {Kernel} What the number line is there to show. */
const PARABOLA = { name: "map", map: ["x", "x^2"] };

/** @type {(row: Dataset) => string} */
const groupOf = ({ classCount }) => (classCount === 0 ? "regress" : classCount === 2 ? "two" : "more");

/**
 * The tiles of the datasets that suit the machine, and the list of them all behind the dataset's name.
 * @param {Store} store
 */
export function mountDatasetPicker(store) {
  const { datasets } = boot.tables;
  let beforeLine = boot.tables.scene.kernel;

  /** @param {Dataset} row */
  const choose = (row) => {
    const { scene } = store;
    if (row.name === scene.data.name) return;
    const { n, seed } = scene.data;
    const generated = row.n !== undefined;
    const alike = generated && n !== undefined;
    const data = { ...defaultData(row), ...(alike && { seed, n: n === datasetOf(scene.data)?.n ? row.n : n }) };
    const unbent = same(scene.kernel, PARABOLA) && scene.data.name === "line" ? beforeLine : scene.kernel;
    if (row.name === "line") beforeLine = scene.kernel;
    store.setScene(
      {
        data,
        kernel: row.name === "line" ? PARABOLA : unbent,
        machine: suitedMachine(scene, row),
        // Measurements come in unlike units, and generated data does not.
        standardize: alike ? scene.standardize : !generated,
      },
      { window: undefined },
    );
  };
  const picker = onChange("#datasets", ({ value }) => {
    const row = datasetOf({ name: value });
    if (row) choose(row);
  });
  const tileOf = (/** @type {Dataset} */ { name }) => find(`#datasets :has(> [value=${name}])`);

  onClick("#more-data", () => {
    const dialog = openDialog("datasets-dialog");
    /** @param {Dataset} row */
    const card = (row) => {
      const tile = tileOf(row);
      const onclick = () => {
        dialog.close();
        tile.querySelector("input")?.click();
      };
      const current = row.name === store.scene.data.name && "true";
      const attributes = { type: "button", class: "thumbnail", value: row.name, "aria-current": current, onclick };
      return el("button", attributes, tile.querySelector("svg")?.cloneNode(true), el("span", {}, tile.title));
    };
    for (const group of dialog.querySelectorAll("[data-group]"))
      fill(group, ...datasets.filter((row) => groupOf(row) === group.getAttribute("data-group")).map(card));
  });

  /** @type {Dataset | undefined} The last one chosen from beyond the tiles keeps the last of them. */
  let guest;
  const show = () => {
    const { data } = store.scene;
    noteDataset(store.scene);
    const [row, kind] = [datasetOf(data), datasetsFor(machineOf(store.scene).task)];
    const usual = datasets.filter(({ task }) => task === kind).slice(0, TILES);
    guest = row && !usual.includes(row) ? row : guest?.task === kind && row !== usual.at(-1) ? guest : undefined;
    const shown = guest ? [...usual.slice(0, TILES - 1), guest] : usual;
    for (const dataset of datasets) tileOf(dataset).hidden = !shown.includes(dataset);
    checkRadio(picker, data.name ?? "own");
    find("#data-name").textContent = row || data.points ? t(`dataset.${data.name ?? "own"}`) : "";
  };
  store.followScene(["data", "standardize", "machine"], show);
}
