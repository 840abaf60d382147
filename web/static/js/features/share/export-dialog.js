/** @import { App } from "../app.js" */

import { openDialog } from "../../widgets/dialog.js";
import { fill, find, onChange } from "../../widgets/dom.js";
import { checkRadio } from "../../widgets/fields.js";
import { download } from "./download.js";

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
  /** @param {Error} error */
  const report = (error) => fill(problem, error.message);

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
      report(/** @type {Error} */ (error));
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
    let saving = false;
    // A download outlives the dialog, since a large model can take a while.
    button.addEventListener("click", async () => {
      if (saving) return;
      [saving, button.ariaBusy] = [true, "true"];
      await transport.call(call, { format, view: panes }, body).then(save).catch(report);
      [saving, button.ariaBusy] = [false, "false"];
    });
  }
  dialog.addEventListener("close", () => {
    drawing.abort();
    URL.revokeObjectURL(image.src);
  });
  preview();
}

/** @param {Response} response Downloaded under the name that the service gives it. */
async function save(response) {
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  download(await response.blob(), name ?? "kernelscope");
}
