/** @import { App } from "../main.js" */
import { t } from "../core/boot.js";
import { el, find, iconButton, isTyping } from "../core/dom.js";
import { refreshLook } from "../core/look.js";
import { addAction, openDialog } from "./dialog.js";
import { checkbox } from "./fields.js";

const QUESTION_MARK = "M7.2 7.4a2.8 2.8 0 1 1 4.3 2.4c-.9.6-1.5 1.1-1.5 2.2M10 15.2v.1";

/**
 * The full-screen layout, and the keys that a lecturer works the page with.
 * @param {App} app
 */
export function mountPresenting({ store }) {
  const root = document.documentElement;

  /** @param {boolean} on */
  const present = (on) => {
    store.setOptions({ present: on ? "1" : undefined });
    // A browser that refuses the full screen still gets the large layout.
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  };
  const toggle = () => present(store.options.present !== "1");
  const button = addAction("present", t("present.start"), toggle);
  button.classList.add("while-presenting");
  store.follow("present", (value) => {
    root.classList.toggle("presenting", value === "1");
    button.textContent = t(value === "1" ? "present.stop" : "present.start");
    refreshLook(store);
  });
  // Escape leaves the full screen without a key event.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));

  /** @type {Record<string, {help: string, run: () => void}>} */
  const keys = {
    p: { help: "keys.present", run: toggle },
    l: { help: "keys.lift", run: () => find("#play").click() },
    a: { help: "keys.along", run: () => find("#along").click() },
    t: { help: "keys.theme", run: () => find("#theme").click() },
    "?": { help: "keys.help", run: listKeys },
  };
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping(event)) return;
    if (event.key === "Escape" && !event.defaultPrevented) present(false);
    else if (store.options.keys !== "0") keys[event.key.toLowerCase()]?.run();
  });

  function listKeys() {
    const rows = [
      [["Page Down", "→"], "keys.next"],
      [["Page Up", "←"], "keys.back"],
      ...Object.entries(keys).map(([key, { help }]) => [[key.toUpperCase()], help]),
      [["←", "↑", "→", "↓", "+", "−"], "keys.orbit"],
    ].map(([names, help]) => {
      return el(
        "tr",
        {},
        el("th", { scope: "row" }, ...[...names].map((name) => el("kbd", {}, name))),
        el("td", {}, t(`${help}`)),
      );
    });
    const letters = checkbox(t("keys.letters"), (on) => store.setOptions({ keys: on ? undefined : "0" }));
    letters.show(store.options.keys !== "0");
    openDialog("keys", t("keys.title"), el("table", {}, el("tbody", {}, ...rows)), letters.element);
  }
  const help = iconButton(QUESTION_MARK, t("keys.title"), listKeys);
  help.id = "help";
  find("#preferences").prepend(help);
}
