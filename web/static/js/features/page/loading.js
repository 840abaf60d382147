import { t } from "../../state/boot.js";
import { el, find } from "../../widgets/dom.js";

/** @type {Map<string, HTMLElement>} */
const showing = new Map();

/**
 * Shows how much of a large part has been downloaded.
 * @param {string} part
 * @param {number | null} share Null when that is over.
 */
export function showLoading(part, share) {
  if (share === null) {
    showing.get(part)?.remove();
    showing.delete(part);
  } else if (!part.endsWith("-worker")) {
    const note = showing.get(part) ?? el("label", { class: "loading" }, t(`loading.${part}`), el("progress"));
    showing.set(part, note);
    note.querySelector("progress")?.setAttribute("value", share.toFixed(2));
    // Nothing but a dialog's own content shows over it.
    if (!note.isConnected) (document.querySelector("dialog[open]") ?? find("main")).append(note);
  }
}
