/** @import { App, OpenPanel } from "../app.js" */

import { stopOf } from "../../state/cards.js";
import { machineOf, offers } from "../../state/machines.js";
import { el, fill, find, onClick } from "../../widgets/dom.js";

/** @type {(part: Element) => string[]} */
const panelsOf = (part) => (part.getAttribute("data-panels") ?? part.getAttribute("data-tab") ?? "").split(" ");

/**
 * The drawer under the pictures. A panel runs only while it is open.
 * @param {App} app
 * @param {Record<NonNullable<import("../../state/option-values.js").OptionValues["tab"]>, OpenPanel>} panels
 */
export function mountDrawer(app, panels) {
  const { store } = app;
  const panel = find("#panel");
  const close = mountTabs(store);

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
  let [known, machine] = [store.option("tab"), machineOf(store.scene)];
  const reopen = () => {
    const name = store.option("tab");
    known = name;
    opened.abort();
    opened = new AbortController();
    panel.hidden = close.hidden = !name;
    const root = el("div", { class: "panel", "data-panel": name });
    fill(panel, root);
    const { signal } = opened;
    turn.then(() => name && !signal.aborted && panels[name](root, app, signal));
  };
  store.follow("tab", (name) => {
    reopen();
    // In a lesson, the card comes first.
    if (name && !stopOf(store.options)) scrollToDrawer();
  });
  // The first picture's figures change the height of what is above it.
  if (known && !stopOf(store.options)) turn.then(() => store.option("tab") && scrollToDrawer());
  // A panel is built for one kind of machine.
  store.on("scene", () => {
    if (machine !== machineOf(store.scene) && known === store.option("tab")) reopen();
    machine = machineOf(store.scene);
  });
}

/**
 * Works the tabs and their choices of panel, and returns the button that closes the drawer.
 * @param {App["store"]} store
 */
function mountTabs(store) {
  const bar = find("#tabs");
  /** @param {string | undefined} tab */
  const open = (tab) => {
    store.setOptions({ tab });
    // On a phone the drawer changes its place as it closes.
    if (!tab) bar.scrollIntoView({ block: "nearest" });
  };
  for (const button of bar.querySelectorAll("[aria-controls]")) {
    const own = panelsOf(button);
    let last = own[0];
    store.follow("tab", (name) => {
      const isOpen = name !== undefined && own.includes(name);
      if (isOpen) last = name;
      button.ariaExpanded = String(isOpen);
    });
    const offered = () => [last, ...own].find((name) => offers(store.scene, name));
    const offer = () => button.toggleAttribute("hidden", !offered());
    store.on("scene", offer);
    offer();
    button.addEventListener("click", () => open(button.matches(".tab[aria-expanded=true]") ? undefined : offered()));
  }
  for (const choices of bar.querySelectorAll(".subtabs")) {
    const show = () => {
      const offered = panelsOf(choices).filter((name) => offers(store.scene, name));
      choices.toggleAttribute("hidden", offered.length < 2 || !offered.includes(store.option("tab") ?? ""));
    };
    store.on(["scene", "options"], show);
    show();
  }
  return onClick("#tabs .icon-button", () => {
    find(".tab[aria-expanded=true]").focus({ preventScroll: true });
    open(undefined);
  });
}

/** Where the page scrolls, puts the input space at the top and the drawer under it. A page that frames this one stays still. */
function scrollToDrawer() {
  const above = Math.min(find("#flat-pane").offsetHeight, innerHeight / 2);
  scrollBy(0, find("#drawer").getBoundingClientRect().top - above - 8);
}
