/** @import { App } from "../main.js" */
import { t } from "../core/boot.js";
import { find, iconButton } from "../core/dom.js";
import { refreshLook } from "../core/look.js";

const HALF_MOON = "M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13v13M12 4v12M14 5.2v9.6";

/**
 * The theme and the language. Both are options, so a prepared link keeps them.
 * @param {App} app
 */
export function mountPreferences({ store, address }) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const theme = () => ["light", "dark"].find((name) => name === store.options.theme) ?? systemTheme();
  const toggle = iconButton(HALF_MOON, t("action.theme"), () => {
    const next = theme() === "dark" ? "light" : "dark";
    store.setOptions({ theme: next === systemTheme() ? undefined : next });
  });
  toggle.id = "theme";
  find("#preferences").prepend(toggle);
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

  const language = find("#language");
  language.addEventListener("click", (event) => {
    if (address.frozen) return;
    event.preventDefault();
    store.setOptions({ lang: language.dataset.lang });
    address.write();
    location.reload();
  });
}
