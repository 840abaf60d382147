import { t } from "../../state/boot.js";
import { writeSettings } from "../../state/settings.js";
import { el, icon } from "../../widgets/dom.js";

const PIN = "M7 3h6M8 3v5l-3 4h10l-3-4V3M10 12v5";

/**
 * A button that pins some settings, and unpins them again.
 * @param {import("../../state/store.js").Store} store
 * @param {string} label
 * @param {() => import("../../state/types.js").Settings} settings
 * @param {AbortSignal} signal
 */
export function pinButton(store, label, settings, signal) {
  const pinned = () => store.options.pin === writeSettings(settings());
  const onclick = () => store.setOptions({ pin: pinned() ? undefined : writeSettings(settings()) });
  const attributes = { type: "button", class: "button small pin", title: t("compare.pin.hint"), onclick };
  const button = el("button", attributes, icon(PIN), label);
  const show = () => {
    button.ariaPressed = String(pinned());
  };
  store.on(["options", "picture"], show, signal);
  show();
  return button;
}
