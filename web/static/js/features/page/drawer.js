/** @import { App, OpenPanel } from "../app.js" */

import { stopOf } from "../../state/cards.js";
import { el, fill, find, onClick } from "../../widgets/dom.js";

/**
 * The drawer under the pictures. A panel runs only while it is open.
 * @param {App} app
 * @param {Record<NonNullable<import("../../state/option-values.js").OptionValues["tab"]>, OpenPanel>} panels
 */
export function mountDrawer(app, panels) {
  const { store } = app;
  const panel = find("#panel");
  /** @param {string} [name] */
  const tabOf = (name) => `#tabs [data-tab=${name}]`;
  for (const name of Object.keys(panels)) {
    onClick(tabOf(name), () => {
      store.setOptions({ tab: store.option("tab") === name ? undefined : name });
      // On a phone the drawer changes its place as it opens and closes.
      find("#tabs").scrollIntoView({ block: panel.hidden ? "nearest" : "start" });
    });
  }
  const close = onClick("#tabs .icon-button", () => {
    find(tabOf(store.option("tab"))).focus();
    store.setOptions({ tab: undefined });
  });

  // A step of the lesson may keep what a panel draws, and leave out the panel.
  const markShown = () => {
    const shown = store.option("tab") !== undefined && stopOf(store.options)?.step.stage !== "pictures";
    document.documentElement.toggleAttribute("data-panel-shown", shown);
  };
  store.on("options", markShown);
  markShown();

  // The pictures come first, unless there are none to wait for.
  const stalled = new Promise((done) => store.on("status", () => /refused|offline/.test(store.status) && done(null)));
  const turn = Promise.race([app.space.opened.catch(reportError), stalled]);
  let opened = new AbortController();
  store.follow("tab", (name) => {
    opened.abort();
    opened = new AbortController();
    for (const other of Object.keys(panels)) find(tabOf(other)).ariaExpanded = String(other === name);
    panel.hidden = close.hidden = !name;
    const root = el("div", { class: "panel", "data-panel": name });
    fill(panel, root);
    const { signal } = opened;
    turn.then(() => name && !signal.aborted && panels[name](root, app, signal));
  });
}
