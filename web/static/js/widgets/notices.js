import { t } from "../state/boot.js";
import { el, find, iconButton } from "./dom.js";

const CLOSE = "M5 5l10 10M15 5L5 15";

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {"problem" | "news"} [tone]
 * @property {{label: string, run: () => void}} [action]
 * @property {{label: string, run: () => void}} [second] Another, after it.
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
  const { text, tone = "problem", action, second, lasting } = notice;
  const element = el(
    "div",
    { class: `notice ${tone}`, "data-topic": topic, role: tone === "problem" && "alert" },
    el("span", {}, text),
    ...[action, second].map(
      (own) => own && el("button", { type: "button", class: "button", onclick: own.run }, own.label),
    ),
    !lasting && iconButton(CLOSE, t("action.close"), () => notify(topic, null)),
  );
  showing.set(topic, element);
  find("#notices").append(element);
}
