/** @import { Scene } from "../../state/types.js" */
/** @import { Landscape } from "./grid.js" */
/** @import { Metric } from "./metrics.js" */

import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { el, fill } from "../../widgets/dom.js";
import { axisName } from "./cell-words.js";
import { columnCount, placeAmong } from "./grid.js";
import { shadeOf } from "./metrics.js";

/** What stands in a cell that has no figure. */
export const SIGNS = { scored: "–", unconverged: "?", failed: "×" };

/** @type {Record<string, number[]>} Columns across and rows up. The Page keys are the clicker's. */
const MOVES = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** A landscape as a grid of shaded numbers, or as bars if it has one row. It is one stop for the Tab key. */
export class HeatMap {
  element = el("div", { class: "heat-map", role: "grid", tabindex: 0, "aria-label": t("tune.grid") });
  /** The cell under the pointer or the keyboard's cursor, or −1. */
  pointed = -1;
  /** The cell nearest to the current setting. */
  nearest = 0;
  /** @type {HTMLElement[]} */
  #cells = [];
  #columns = 1;
  #axes = "";
  #marker = el("i");
  #onPoint;

  /** @param {{onPoint: () => void, onChoose: (index: number) => void}} listeners */
  constructor({ onPoint, onChoose }) {
    this.#onPoint = onPoint;
    const { element } = this;
    const under = (/** @type {Event} */ { target }) =>
      this.#cells.findIndex((cell) => cell.contains(/** @type {Node} */ (target)));
    element.addEventListener("pointermove", (event) => event.pointerType !== "touch" && this.#point(under(event)));
    element.addEventListener("pointerleave", () => this.#point(-1));
    element.addEventListener("click", (event) => under(event) >= 0 && onChoose(under(event)));
    element.addEventListener("focus", () => element.matches(":focus-visible") && this.#point(this.nearest));
    element.addEventListener("blur", () => this.#point(-1));
    element.addEventListener("keydown", (event) => {
      const from = this.pointed < 0 ? this.nearest : this.pointed;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key in MOVES) this.#point(this.#moved(from, MOVES[event.key]));
      else if (event.key === "Enter" || event.key === " ") onChoose(from);
      else if (event.key === "Escape" && this.pointed >= 0) this.#point(-1);
      else return;
      event.preventDefault();
    });
  }

  /**
   * @param {Landscape} landscape
   * @param {Metric} metric
   * @param {(index: number) => string} describe
   */
  show(landscape, metric, describe) {
    this.#layOut(landscape);
    for (const [i, cell] of landscape.cells.entries()) {
      const element = this.#cells[i];
      const value = cell.state === "scored" ? metric.value(cell) : undefined;
      const text = value === undefined ? cell.state && SIGNS[cell.state] : metric.label(value);
      fill(element, text && el("span", {}, text));
      element.dataset.state = cell.state ?? "pending";
      element.dataset.shade = value === undefined ? "" : String(shadeOf(metric, value));
      element.classList.toggle("best", i === landscape.best);
      element.style.setProperty("--share", String(Math.min(1, (value ?? 0) / metric.full)));
      element.ariaLabel = text ? `${text}: ${describe(i)}` : describe(i);
    }
  }

  /**
   * Marks the cell nearest to a scene's own setting, dashed if that is between cells or beyond them all.
   * @param {Landscape} landscape
   * @param {Scene} scene
   */
  mark(landscape, scene) {
    this.#layOut(landscape);
    const [{ rows, columns }, only] = [landscape, { at: 0, beyond: false }];
    const across = columns ? placeAmong(scene.machine?.[columns.name] ?? scene.C, columns) : only;
    const up = rows ? placeAmong(scene.kernel[rows.name], rows) : only;
    this.#marker.style.setProperty("--across", String(Math.round(across.at)));
    this.#marker.style.setProperty("--up", String(Math.round(up.at)));
    this.#cells[this.nearest]?.removeAttribute("aria-selected");
    this.nearest = Math.round(up.at) * this.#columns + Math.round(across.at);
    const exact = !across.beyond && !up.beyond && Number.isInteger(across.at) && Number.isInteger(up.at);
    this.#marker.classList.toggle("near", !exact);
    if (exact) this.#cells[this.nearest].ariaSelected = "true";
    return { exact, beyond: across.beyond || up.beyond };
  }

  /** @param {Landscape} landscape */
  #layOut(landscape) {
    const { rows: up, columns: across, cells } = landscape;
    const axes = JSON.stringify([up, across]);
    if (axes === this.#axes) return;
    this.#axes = axes;
    this.pointed = -1;
    this.element.removeAttribute("aria-activedescendant");
    const columns = columnCount(landscape);
    this.#columns = columns;
    this.#cells = cells.map((_, i) => el("div", { role: "gridcell", id: `cell-${i}` }));
    const rows = (up?.values ?? [null]).map((value, row) => {
      const header =
        value === null ? el("div", { "aria-hidden": "true" }) : el("div", { role: "rowheader" }, number(value));
      return el("div", { role: "row" }, header, ...this.#cells.slice(row * columns, (row + 1) * columns));
    });
    const titles = across?.values.map((value) => number(value)) ?? [t("tune.hard")];
    const headers = titles.map((title) => el("div", { role: "columnheader" }, title));
    const symbol = axisName(across?.name ?? "C");
    const corner = el(
      "div",
      { role: "columnheader", class: `axis-across ${symbol.length > 1 ? "word" : "math"}` },
      symbol,
    );
    fill(
      this.element,
      ...rows.reverse(),
      el("div", { role: "row" }, corner, ...headers),
      up && el("div", { class: "axis-up math", "aria-hidden": "true" }, axisName(up.name)),
      el("div", { class: "setting", "aria-hidden": "true" }, this.#marker),
    );
    this.element.classList.toggle("bars", !up);
    this.element.style.setProperty("--rows", String(rows.length));
    this.element.style.setProperty("--columns", String(columns));
  }

  /**
   * @param {number} from
   * @param {number[]} move
   */
  #moved(from, [across, up]) {
    const columns = this.#columns;
    const column = Math.max(0, Math.min(columns - 1, (from % columns) + across));
    const row = Math.max(0, Math.min(this.#cells.length / columns - 1, Math.floor(from / columns) + up));
    return row * columns + column;
  }

  /** @param {number} index */
  #point(index) {
    if (index === this.pointed || index >= this.#cells.length) return;
    this.#cells[this.pointed]?.classList.remove("pointed");
    this.#cells[index]?.classList.add("pointed");
    if (index < 0) this.element.removeAttribute("aria-activedescendant");
    else this.element.setAttribute("aria-activedescendant", this.#cells[index].id);
    this.pointed = index;
    this.#onPoint();
  }
}
