/** @import { App } from "../app.js" */
/** @import { Card, Result } from "./card.js" */

import { t } from "../../state/boot.js";
import { namingControl } from "../../state/names.js";
import { same } from "../../state/same.js";
import { el, fill } from "../../widgets/dom.js";

/**
 * Keeps some cards trained on the data of the scene.
 * @param {App} app
 * @param {Card[]} cards
 * @param {(results: Result[]) => string} headline
 * @param {AbortSignal} signal
 */
export function gallery({ store, trainer }, cards, headline, signal) {
  const lead = el("p", { class: "lead" }, t("status.working"));
  const list = el("ul", { class: "kernel-cards" }, ...cards.map(({ element }) => element));

  const settings = () => cards.map((card) => card.settingsBeside(store.shown?.scene ?? store.scene));
  trainer.watch("kernels", {
    signal,
    args: () => ({ settings: settings() }),
    dependsOn: ({ scene, picture }) => [settings(), scene.data, picture.window],
    onAnswer: (
      /** @type {{results: Result[], used: number, total: number}} */ { results, used, total },
      { scene, args },
    ) => {
      const { shown } = store;
      if (!shown || !same(scene.data, shown.scene.data)) return;
      lead.textContent = `${headline(results)} ${used < total ? t("tune.sample", { used, total }) : ""}`.trim();
      for (const [i, result] of results.entries()) cards[i].show(result, args.settings[i], shown, used);
      showStates();
    },
    onRefusal: ({ message }) => fill(lead, namingControl(message)),
  });

  const showStates = () => {
    for (const card of cards) card.compareWith(store.scene);
  };
  const paint = () => {
    for (const card of cards) card.paint();
  };
  store.on("scene", showStates, signal);
  store.on("look", paint, signal);
  const resizes = new ResizeObserver(paint);
  resizes.observe(list);
  signal.addEventListener("abort", () => resizes.disconnect());
  showStates();
  return { lead, list };
}
