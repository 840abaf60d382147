/** @import { Store } from "../../state/store.js" */
/** @import { MachineFamily, Scene } from "../../state/types.js" */

import { boot, inLanguage, t } from "../../state/boot.js";
import { fittedTo, machineOf, withFields } from "../../state/machines.js";
import { namingControl } from "../../state/names.js";
import { settingsOf } from "../../state/settings.js";
import { el, fill } from "../../widgets/dom.js";
import { figuresOf } from "../../widgets/figures.js";
import { Card } from "./card.js";
import { gallery } from "./gallery.js";
import { pinButton } from "./pin-button.js";

/** The SVM by another parameter, which has a card only while it is the scene's. */
const RESTATED = "nu-svm";

/**
 * The machines that do the scene's task, all with its kernel.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const own = machineOf(app.store.scene);
  const rows = boot.tables.machines.filter((row) => row === own || (row.task === own.task && row.name !== RESTATED));
  const cards = rows.map((row) => new ModelCard(app.store, row, signal));
  const { lead, list } = gallery(app, cards, () => t(`models.lead.${own.task}`), signal);
  list.className = "model-cards";
  fill(root, lead, list);
}

/**
 * A scene's settings under another machine, which is as it was left but for the strategy.
 * @param {Store} store
 * @param {MachineFamily} row
 * @param {Scene} scene
 */
function under(store, row, scene) {
  if (machineOf(scene) === row) return settingsOf(scene);
  const machine = withFields(store.machineOf(row.name), { strategy: scene.machine?.strategy });
  return settingsOf({ ...scene, machine: fittedTo(machine, scene.data) });
}

/** A card that also shows how many points its model depends on, and can be pinned. */
class ModelCard extends Card {
  #count = el("span");
  #bar = el("i", { class: "share-bar" });
  #note = el("p", { class: "hint" });
  #name;

  /**
   * @param {Store} store
   * @param {MachineFamily} row
   * @param {AbortSignal} signal
   */
  constructor(store, row, signal) {
    const settings = () => under(store, row, store.scene);
    super(
      row.title,
      (scene) => under(store, row, scene),
      () => store.setScene({ machine: settings().machine }),
    );
    this.#name = row.name;
    const pin = pinButton(store, t("models.pin"), settings, signal);
    pin.ariaLabel = t("models.pin.named", { name: inLanguage(row.title) });
    const depends = el("p", { class: "model-depends" }, this.#count, this.#bar);
    this.element.dataset.machine = row.name;
    this.element.append(el("div", { class: "model-facts" }, this.figures, depends, this.#note, pin));
  }

  /**
   * @param {import("./card.js").Result} result
   * @param {number} total
   */
  describe({ sketch, machine, refusal }, total) {
    const count = sketch?.report.supportVectors ?? 0;
    fill(this.details, inLanguage(machine));
    fill(this.figures, ...figuresOf(sketch?.figures.filter(({ name }) => /^(rmse\.)?(train|test)$/.test(name)) ?? []));
    fill(this.#count, sketch && t("models.depends", { count, total }));
    this.#bar.style.setProperty("--share", String(count / total));
    this.#bar.hidden = !sketch;
    fill(this.#note, refusal ? namingControl(inLanguage(refusal)) : t(`models.note.${this.#name}`));
  }
}
