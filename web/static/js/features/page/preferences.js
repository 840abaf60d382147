/** @import { App } from "../app.js" */
import { boot } from "../../state/boot.js";
import { carry } from "../../state/saved.js";
import { onClick } from "../../widgets/dom.js";
import { refreshLook } from "../../widgets/look.js";

/**
 * The theme and the language. Both are options, so a prepared link keeps them.
 * @param {App} app
 */
export function mountPreferences({ store, address }) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const theme = () => store.option("theme") ?? systemTheme();
  const toggle = onClick("#theme", () => {
    const next = theme() === "dark" ? "light" : "dark";
    store.setOptions({ theme: next === systemTheme() ? undefined : next });
  });
  const apply = () => {
    document.documentElement.dataset.theme = theme();
    toggle.ariaPressed = String(theme() === "dark");
    refreshLook(store);
  };
  store.follow("theme", apply);
  system.addEventListener("change", apply);
  // The style sheets draw larger on a larger screen.
  addEventListener("resize", () => refreshLook(store));
  document.fonts.addEventListener("loadingdone", () => refreshLook(store));

  onClick("#language", (event) => {
    if (address.frozen) return;
    event.preventDefault();
    store.setOptions({ lang: boot.otherLang });
    address.write();
    if (boot.saved) carry({ scene: store.accepted, options: store.options });
    location.reload();
  });
}
