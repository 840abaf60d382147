/** @import { Cell, Landscape } from "./grid.js" */
/** @import { Metric } from "./metrics.js" */

import { boot, inLanguage, t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { namingControl, symbolOf } from "../../state/names.js";
import { el } from "../../widgets/dom.js";
import { figure } from "../../widgets/figures.js";
import { valuesAt } from "./grid.js";

/** @param {string} name A parameter's. One that has no symbol goes by its label. */
export function axisName(name) {
  const wordy = boot.tables.machines.flatMap(({ params = [] }) => params).find((p) => p.name === name && !p.symbol);
  return wordy ? inLanguage(wordy.label).toLowerCase() : symbolOf(name);
}

/** What a landscape says of one cell. */
export class CellWords {
  /**
   * @param {Landscape} landscape
   * @param {Record<string, Metric>} metrics
   * @param {(metric: string) => string} nameOf
   */
  constructor(landscape, metrics, nameOf) {
    this.landscape = landscape;
    this.metrics = metrics;
    this.nameOf = nameOf;
  }

  /** @param {number} index For a screen reader. */
  description(index) {
    const { cells, best } = this.landscape;
    const figures = this.#figures(cells[index]).map(([, label, value]) => `${label} ${value}`);
    const parts = [this.#name(index), ...figures, excuse(cells[index]), index === best && t("tune.key.best")];
    return parts.filter(Boolean).join(t("tune.comma"));
  }

  /** @param {number} index */
  readout(index) {
    const cell = this.landscape.cells[index];
    const figures = el("dl", { class: "pairs" }, ...this.#figures(cell).map((parts) => figure(...parts)));
    const why = excuse(cell);
    return [el("b", {}, this.#name(index)), why ? el("span", { class: "hint", title: why }, why) : figures];
  }

  /** @param {number} index */
  #name(index) {
    const values = valuesAt(this.landscape, index).flatMap(Object.entries);
    const parts = values.map(([name, value]) => `${axisName(name)} = ${number(value)}`);
    return (this.landscape.columns ? parts : [...parts, t("machine.hard.brief")]).join(t("tune.comma"));
  }

  /**
   * @param {Cell} cell
   * @returns {[name: string, label: string, value: string][]}
   */
  #figures(cell) {
    return Object.entries(cell.state === "scored" ? this.metrics : {}).map(([name, { value, text }]) => {
      const known = value(cell);
      return [name, t(`tune.figure.${this.nameOf(name)}`), known === undefined ? t("figures.none") : text(known)];
    });
  }
}

/** @param {Cell} cell Why it has no figures, if it has none. */
function excuse({ state, refusal }) {
  if (refusal) return namingControl(inLanguage(refusal));
  return state === "scored" ? "" : t(`tune.cell.${state ?? "pending"}`);
}
