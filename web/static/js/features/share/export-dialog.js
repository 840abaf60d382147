/** @import { App } from "../app.js" */

import { openDialog } from "../../widgets/dialog.js";
import { fill, find, onChange } from "../../widgets/dom.js";
import { checkRadio } from "../../widgets/fields.js";
import { offerDownload } from "./download.js";
import { webPage } from "./web-page.js";

/** The pictures that were last chosen. */
let panes = "both";

/**
 * Shows the figure as it will be saved, and offers it, the data and the code as files.
 * @param {App} app
 */
export function openExport({ store, space, transport }) {
  const { scene, view } = store.figure;
  // Zoomed in, a figure would lose its axes.
  const body = JSON.stringify({ scene, view: { ...view, camera: space.camera.with(2, 1) } });
  const dialog = openDialog("export-dialog");
  const [frame, image] = [find("#export-preview"), find("#export-preview img", HTMLImageElement)];
  const problem = find("#export-dialog .verdict");

  let drawing = new AbortController();
  const preview = async () => {
    drawing.abort();
    drawing = new AbortController();
    const { signal } = drawing;
    frame.ariaBusy = "true";
    fill(problem);
    try {
      const figure = await (await transport.call("figure", { view: panes, format: "svg" }, body, signal)).blob();
      URL.revokeObjectURL(image.src);
      image.src = URL.createObjectURL(figure);
      image.hidden = false;
    } catch (error) {
      if (signal.aborted) return;
      image.hidden = true;
      fill(problem, /** @type {Error} */ (error).message);
    }
    frame.ariaBusy = "false";
  };
  const choices = onChange("#export-dialog .segmented", ({ value }) => {
    panes = value;
    preview();
  });
  checkRadio(choices, panes);

  for (const button of dialog.querySelectorAll("button[name]")) {
    const { name: call, value: format } = /** @type {HTMLButtonElement} */ (button);
    offerDownload(button, () => transport.call(call, { format, view: panes }, body), problem);
  }
  offerDownload(find("#export-page"), () => webPage({ store, transport }), problem);
  dialog.addEventListener("close", () => {
    drawing.abort();
    URL.revokeObjectURL(image.src);
  });
  preview();
}
