/** @import { App } from "../main.js" */
/** @import { Picture } from "../core/types.js" */
/** @import { Settings } from "./settings.js" */
import { t } from "../core/boot.js";
import { el } from "../core/dom.js";
import { same } from "../core/store.js";
import { settingsOf } from "./settings.js";
import { describeSettings } from "./words.js";

/**
 * Lends the pictures to other settings, under a label that says so.
 * @param {App} app
 * @param {AbortSignal} signal
 * @returns {(settings: Settings | null) => void} Previews settings, or with null goes back.
 */
export function mountPreview({ store, trainer, flat }, signal) {
  const label = el("p", { id: "previewing", hidden: true });
  flat.element.before(label);
  /** @type {Settings | null} */
  let wanted = null;
  /** @type {Picture | null} */
  let lent = null;

  const giveBack = () => lent && store.preview === lent && store.setPreview(null);
  const args = () => (store.shown && same(wanted, settingsOf(store.shown.scene)) ? null : wanted);
  const ask = trainer.watch("preview", {
    signal,
    args,
    onAnswer: (/** @type {Picture | null} */ picture, { scene, args: settings, last }) => {
      if (!picture || !args() || scene !== store.shown?.scene) return;
      const note = last ? "" : ` · ${t("status.working")}`;
      label.textContent = t("tune.preview", { settings: describeSettings(settings) }) + note;
      // γ is printed beside the slider for σ, which has not moved.
      lent = { ...picture, gamma: store.shown.picture.gamma };
      store.setPreview(lent);
    },
    onRefusal: giveBack,
  });
  const showLabel = () => {
    label.hidden = !lent || store.preview !== lent;
  };
  store.on("picture", showLabel, signal);
  signal.addEventListener("abort", () => {
    giveBack();
    label.remove();
  });

  return (settings) => {
    wanted = settings;
    if (!args()) giveBack();
    ask();
  };
}
