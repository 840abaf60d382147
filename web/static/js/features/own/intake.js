/** @import { App } from "../app.js" */
/** @import { Data } from "../../state/types.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Workbench } from "./workbench.js" */

import { t } from "../../state/boot.js";
import { find, onClick } from "../../widgets/dom.js";
import { notify } from "../../widgets/notices.js";
import { openImport } from "./import-dialog.js";
import { asOwn } from "./source.js";
import { unsplit } from "./test-data.js";

/**
 * The ways in for a file: the Import button, a drop anywhere, and a paste.
 * @param {App} app
 * @param {Workbench} bench
 * @param {Pen} pen
 */
export function mountIntake(app, bench, pen) {
  /** @type {Data | undefined} While the dialog asks for test points, a drop or a paste gives those. */
  let training;
  /** @param {File} [file] */
  const open = (file, tests = training && document.querySelector("#import-dialog") ? training : undefined) => {
    pen.take(null);
    training = tests;
    openImport(app, bench, file, training);
  };
  onClick("#import", () => open());
  onClick("#import-test", async () => {
    const { scene } = app.store;
    const data = unsplit(scene.data);
    const own = data.points
      ? data
      : await app.trainer.ask("points", {}, { ...scene, data }).then(
          ({ points }) => asOwn(data, points),
          ({ message }) => void notify("own", { text: message }),
        );
    if (own) open(undefined, own);
  });

  const veil = find("#drop-veil");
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
