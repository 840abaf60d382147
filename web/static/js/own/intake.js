/** @import { App } from "../main.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Workbench } from "./workbench.js" */
import { t } from "../core/boot.js";
import { el, find } from "../core/dom.js";
import { notify } from "../page/notices.js";

/**
 * The ways in for a file: the Import button, a drop anywhere, and a paste.
 * @param {App} app
 * @param {Workbench} bench
 * @param {Pen} pen
 */
export function mountIntake(app, bench, pen) {
  /** @param {File} [file] */
  const open = async (file) => {
    pen.take(null);
    const code = await import("./import-dialog.js").catch(() => notify("own", { text: t("status.unreachable") }));
    code?.openImport(app, bench, file);
  };
  const button = el("button", { type: "button", id: "import", class: "button small" }, t("import.start"));
  button.addEventListener("click", () => open());
  find("#data-actions").append(button);

  const veil = el("div", { id: "drop-veil", hidden: true }, el("p", {}, t("import.drop")));
  document.body.append(veil);
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    veil.hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) veil.hidden = true;
  });
  addEventListener("drop", (event) => {
    veil.hidden = true;
    if (!hasFiles(event)) return;
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });

  addEventListener("paste", (event) => {
    const inField =
      event.target instanceof Element && event.target.closest("input[type=text], textarea, dialog:not(#import-dialog)");
    if (inField) return;
    // A spreadsheet offers a picture of its cells too, so text goes first. A single line is no table.
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const isTable = /[\n\r]/.test(text.trim());
    const file = isTable ? new File([text], t("import.pasted")) : event.clipboardData?.files[0];
    if (!file || file.type.startsWith("image/")) return;
    event.preventDefault();
    open(file);
  });
}
