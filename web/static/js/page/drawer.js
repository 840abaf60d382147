/** @import { App } from "../main.js" */
import { t } from "../core/boot.js";
import { el, fill, find, iconButton } from "../core/dom.js";
import { CLOSE } from "./notices.js";

/**
 * @typedef {(root: HTMLElement, app: App, signal: AbortSignal) => void} OpenPanel
 * Fills the root, which is in the page. All that it starts must end when the signal aborts.
 *
 * @typedef {object} Tab
 * @property {string} name The value of the option `tab`. Its label is `tab.NAME` in the catalogue.
 * @property {() => Promise<{open: OpenPanel}>} load
 */

/**
 * The drawer under the pictures. A panel's code is fetched when it first opens, and runs only while it is open.
 * @param {App} app
 * @param {Tab[]} tabs
 */
export function mountDrawer(app, tabs) {
  const { store } = app;
  const panel = find("#panel");
  const buttons = tabs.map(({ name }) => {
    const onclick = () => {
      store.setOptions({ tab: store.options.tab === name ? undefined : name });
      // On a phone the drawer changes its place as it opens and closes.
      find("#tabs").scrollIntoView({ block: panel.hidden ? "nearest" : "start" });
    };
    return el(
      "button",
      { type: "button", class: "tab", "data-tab": name, "aria-controls": "panel", onclick },
      t(`tab.${name}`),
    );
  });
  const close = iconButton(CLOSE, t("drawer.close"), () => {
    buttons.find((button) => button.ariaExpanded === "true")?.focus();
    store.setOptions({ tab: undefined });
  });
  fill(find("#tabs"), ...buttons, close);

  // A step of the lesson may keep what a panel draws, and leave out the panel.
  const markShown = () => {
    const { dataset } = document.documentElement;
    const shown = tabs.some(({ name }) => name === store.options.tab) && dataset.stage !== "pictures";
    document.documentElement.toggleAttribute("data-panel-shown", shown);
  };
  store.on("options", markShown);
  markShown();

  let opened = new AbortController();
  store.follow("tab", async (name) => {
    opened.abort();
    opened = new AbortController();
    const { signal } = opened;
    const tab = tabs.find((tab) => tab.name === name);
    for (const button of buttons) button.ariaExpanded = String(button.dataset.tab === name);
    panel.hidden = close.hidden = !tab;
    const root = el("div", { class: "panel", "data-panel": name });
    fill(panel, root);
    const code = await tab?.load().catch(() => fill(root, el("p", { class: "lead" }, t("drawer.failed"))));
    if (!signal.aborted) code?.open(root, app, signal);
  });
}
