import { find, onClick } from "./dom.js";

/**
 * Opens a modal dialog from the page's template of it. It removes itself when it closes.
 * @param {string} id
 */
export function openDialog(id) {
  document.getElementById(id)?.remove();
  document.body.append(find(`#${id}-template`, HTMLTemplateElement).content.cloneNode(true));
  const dialog = find(`#${id}`, HTMLDialogElement);
  onClick(`#${id} .dialog-head button`, () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
  return dialog;
}
