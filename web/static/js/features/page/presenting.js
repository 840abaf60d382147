/** @import { App } from "../app.js" */

import { t } from "../../state/boot.js";
import { openDialog } from "../../widgets/dialog.js";
import { find, isTyping, onChange, onClick } from "../../widgets/dom.js";
import { refreshLook } from "../../widgets/look.js";

/**
 * The full-screen layout, and the keys that a lecturer works the page with.
 * @param {App} app
 */
export function mountPresenting({ store }) {
  const root = document.documentElement;

  /** @param {boolean} on */
  const present = (on) => {
    store.setOptions({ present: on });
    // A browser that refuses the full screen still gets the large layout.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  };
  const button = onClick("#present", () => present(!store.option("present")));
  store.follow("present", (on) => {
    root.classList.toggle("presenting", on);
    button.textContent = t(on ? "present.stop" : "present.start");
    refreshLook(store);
  });
  // Escape leaves the full screen without a key event.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));

  const listKeys = () => {
    openDialog("keys");
    find("#keys input", HTMLInputElement).checked = store.option("keys");
    onChange("#keys input", ({ checked }) => store.setOptions({ keys: checked }));
  };
  onClick("#help", listKeys);

  /** @type {Record<string, string>} The buttons that keys press. */
  const shortcuts = { p: "#present", l: "#play", a: "#along", t: "#theme", "?": "#help" };
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping(event)) return;
    const button = shortcuts[event.key.toLowerCase()];
    if (event.key === "Escape" && !event.defaultPrevented) present(false);
    else if (button && store.option("keys")) find(button).click();
  });
}
