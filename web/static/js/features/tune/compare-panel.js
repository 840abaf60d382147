/** @import { Scene } from "../../state/types.js" */

import { boot, inLanguage, t } from "../../state/boot.js";
import { machineOf, membersOf } from "../../state/machines.js";
import { noteOn } from "../../state/names.js";
import { settingsOf } from "../../state/settings.js";
import { el, fill } from "../../widgets/dom.js";
import { segmented } from "../../widgets/fields.js";
import { Card } from "./card.js";
import { confusionTable } from "./confusion.js";
import { gallery } from "./gallery.js";
import { pinButton } from "./pin-button.js";

/**
 * Every kernel under the scene's machine, beside the mistakes of the model on the screen.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store } = app;
  const cards = boot.tables.families.map(({ name, title }) => {
    const kernelBeside = (/** @type {Scene} */ { kernel }) => (kernel.name === name ? kernel : store.kernelOf(name));
    const card = new Card(
      title,
      (scene) => ({ ...settingsOf(scene), kernel: kernelBeside(scene) }),
      () => store.setScene({ kernel: kernelBeside(store.scene) }),
    );
    card.element.dataset.kernel = name;
    return card;
  });
  let shared = "";
  /** @param {import("./card.js").Result[]} results */
  const headline = (results) => {
    shared = results.map(({ machine }) => inLanguage(machine)).find(Boolean) ?? shared;
    return t("compare.lead", { settings: shared });
  };
  const { lead, list } = gallery(app, cards, headline, signal);
  const pin = pinButton(store, t("compare.pin"), () => store.shown?.scene ?? store.scene, signal);

  // A panel with no room for both halves shows one at a time.
  const { task } = machineOf(store.scene);
  const errs = task === "classify" || task === "regress";
  const halves = {
    kernels: t("compare.kernels"),
    mistakes: t(task === "regress" ? "compare.errors" : "compare.confusion"),
  };
  const half = segmented(t("compare.half"), halves, (value) => comparison.setAttribute("data-half", value));
  half.show("kernels");
  const comparison = el(
    "div",
    { class: "comparison", "data-half": "kernels" },
    el("div", { class: "gallery-head" }, lead, errs && half.element, pin),
    el("div", { class: "gallery" }, list, el("p", { class: "hint" }, noteOn("tanh"))),
    errs && confusionTable(store, signal),
  );
  const layOut = () => comparison.classList.toggle("halved", errs && membersOf(store.scene).length === 0);
  store.on("scene", layOut, signal);
  layOut();
  fill(root, comparison);
}
