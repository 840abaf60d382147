/** @import { Child } from "../core/dom.js" */
import { t } from "../core/boot.js";
import { el, find, iconButton } from "../core/dom.js";
import { CLOSE } from "./notices.js";

/**
 * Opens a modal dialog, which removes itself when it closes.
 * @param {string} name Its id.
 * @param {string} title
 * @param {...Child} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(name, title, ...content) {
  document.getElementById(name)?.remove();
  const head = el(
    "div",
    { class: "dialog-head" },
    el("h2", { id: `${name}-title` }, title),
    iconButton(CLOSE, t("action.close"), () => dialog.close()),
  );
  const body = el("div", { class: "dialog-body" }, ...content);
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { id: name, "aria-labelledby": `${name}-title`, closedby: "any" }, head, body);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Adds a button to the masthead.
 * @param {string} id
 * @param {string} label
 * @param {() => void} onclick
 */
export function addAction(id, label, onclick) {
  return find("#actions").appendChild(el("button", { type: "button", id, class: "button quiet", onclick }, label));
}
