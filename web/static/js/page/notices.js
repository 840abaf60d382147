/** @import { Store } from "../core/store.js" */
import { boot, t } from "../core/boot.js";
import { el, find, iconButton } from "../core/dom.js";
import { lacksClass } from "../own/points.js";

export const CLOSE = "M5 5l10 10M15 5L5 15";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {"problem" | "news"} [tone]
 * @property {{label: string, run: () => void}} [action]
 * @property {boolean} [lasting] Whether it stays until its cause goes, with no button to close it.
 */

/** @type {Map<string, HTMLElement>} */
const showing = new Map();

/**
 * Shows a message over the pictures in place of the last one on its topic, or with null removes that.
 * @param {string} topic
 * @param {Notice | null} notice
 */
export function notify(topic, notice) {
  showing.get(topic)?.remove();
  showing.delete(topic);
  if (!notice) return;
  const { text, tone = "problem", action, lasting } = notice;
  const element = el(
    "div",
    { class: `notice ${tone}`, "data-topic": topic, role: tone === "problem" && "alert" },
    el("span", {}, text),
    action && el("button", { type: "button", class: "button", onclick: action.run }, action.label),
    !lasting && iconButton(CLOSE, t("action.close"), () => notify(topic, null)),
  );
  showing.set(topic, element);
  find("#notices").append(element);
}

/**
 * Says when the pictures are not of the scene that the controls describe, and why.
 * @param {Store} store
 */
export function mountStatus(store) {
  const activity = find("#activity");
  const show = () => {
    const { status, shown } = store;
    document.documentElement.dataset.status = status;
    find("#panes").ariaBusy = String(status === "working");
    const draft = status === "working" && shown?.final === false ? shown.picture.report : null;
    activity.textContent = draft ? t("status.progress", { count: draft.iterations }) : t("status.working");
  };
  store.on("picture", show);
  store.on("status", () => {
    show();
    const { status, refusal, shown, scene } = store;
    if (status === "offline") return notify("status", { text: t("status.offline"), tone: "news", lasting: true });
    // A drawing that lacks a class is unfinished, not wrong, and its pane asks for the rest.
    if (!refusal || lacksClass(scene.data)) return notify("status", null);
    if (!shown && !scene.data.points && refusal.code !== "error.busy" && scene !== boot.tables.scene) {
      // There is no last good picture to keep, so the page opens on the default.
      notify("link", { text: t("link.refused", { cause: refusal.message }) });
      return store.setScene(boot.tables.scene, { window: undefined });
    }
    const canRevert = shown && shown.scene !== scene && shown.scene.data.points === scene.data.points;
    const action = canRevert ? { label: t("status.revert"), run: () => store.setScene(shown.scene) } : undefined;
    notify("status", { text: refusal.message, action, lasting: true });
  });
  show();
}
