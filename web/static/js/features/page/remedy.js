/** @import { App } from "../app.js" */
/** @import { Store } from "../../state/store.js" */
import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { isPenalised, withFields } from "../../state/machines.js";
import { el, fill, find } from "../../widgets/dom.js";
import { notify } from "../../widgets/notices.js";

/** @typedef {{kernel: import("../../state/types.js").Kernel, C: number, map?: string}} Remedy */

/**
 * The offer to take a remedy.
 * @param {Store} store
 * @param {Remedy} remedy
 */
function offerOf(store, { kernel, C, map }) {
  const withC = isPenalised(store.scene) && (!map || C !== store.scene.C);
  const key = `remedy.${map ? "map" : "rbf"}${withC ? "AndC" : ""}`;
  const values = { name: map ? t(`map.${map}`) : "", sigma: map ? "" : number(kernel.sigma) };
  return { label: t(key, { ...values, C: number(C) }), run: () => store.setScene({ kernel, C }) };
}

/**
 * The notice that there is no hard margin.
 * @param {Store} store
 * @param {import("../../state/types.js").Refusal} refusal
 */
export function noHardMargin(store, refusal) {
  const soften = () => store.setScene({ machine: withFields(store.scene.machine, { hard: false }) });
  return { text: refusal.message, action: { label: t("machine.soften"), run: soften } };
}

/**
 * Offers a better map when this one fails, or has no hard margin.
 * @param {App} app
 */
export function mountRemedy({ store, trainer }) {
  const banner = find("#remedy");
  const applies = () => {
    const { picture, shown, options, scene } = store;
    const failing = picture?.lift.kind === "map" && picture.report.train.accuracy < 0.95 && !scene.machine?.threshold;
    // The lesson makes its own suggestions.
    return (
      failing &&
      !shown?.bare &&
      !store.refusal &&
      !store.instead &&
      !("card" in options) &&
      shown?.scene.kernel.name === scene.kernel.name
    );
  };
  store.on(["picture", "options", "status"], () => {
    if (!applies()) banner.hidden = true;
  });
  trainer.watch("remedy", {
    args: () => (applies() || store.shown?.bare ? {} : null),
    /** @param {Remedy | null} remedy */
    onAnswer(remedy, { scene }) {
      if (remedy && store.refusal && store.inseparable && scene === store.scene)
        notify("status", { ...noHardMargin(store, store.refusal), second: offerOf(store, remedy) });
      banner.hidden = !remedy || !applies();
      if (!remedy || !applies() || !store.picture) return;
      const { train } = store.picture.report;
      const count = Math.round((1 - train.accuracy) * train.confusion.flat().reduce((a, b) => a + b));
      const { label, run } = offerOf(store, remedy);
      fill(
        banner,
        t(train.confusion.length > 2 ? "remedy.fails.many" : "remedy.fails", { count }),
        el("button", { type: "button", class: "button", onclick: run }, label),
      );
    },
  });
}
