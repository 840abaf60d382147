/** @import { App } from "../main.js" */
import { t } from "../core/boot.js";
import { el } from "../core/dom.js";
import { post } from "../core/http.js";
import { openDialog } from "../page/dialog.js";
import { segmented } from "../page/fields.js";
import { download } from "./download.js";

const FIGURES = { svg: "SVG", pdf: "PDF", png: "PNG" };

/** The pictures that were last chosen. */
let panes = "both";

/**
 * Shows the figure as it will be saved, and offers it, the data and the code as files.
 * @param {App} app
 */
export function openExport({ store, space }) {
  const { scene } = store;
  // Zoomed in, a figure would lose its axes.
  const [azimuth, elevation] = space.camera;
  const body = JSON.stringify({ scene, view: { ...store.view, camera: [azimuth, elevation, 1] } });
  const image = el("img", { alt: t("export.preview"), hidden: true });
  const frame = el("div", { id: "export-preview", "data-wait": t("export.drawing") }, image);
  const problem = el("p", { class: "verdict", role: "alert" });
  /** @param {Error} error */
  const report = (error) => {
    if (error.name !== "AbortError") problem.textContent = error.message;
  };

  let drawing = new AbortController();
  const preview = async () => {
    drawing.abort();
    drawing = new AbortController();
    const { signal } = drawing;
    frame.ariaBusy = "true";
    problem.textContent = "";
    try {
      const figure = await (await post("api/figure", { view: panes, format: "svg" }, body, signal)).blob();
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
  const choices = { boundary: t("export.boundary"), lift: t("export.lift"), both: t("export.both") };
  const view = segmented(t("export.panes"), choices, (value) => {
    panes = value;
    preview();
  });
  view.show(panes);

  /**
   * @param {string} path
   * @param {Record<string, string>} formats Labels by format.
   */
  const buttons = (path, formats) =>
    Object.entries(formats).map(([format, label]) => {
      const button = el("button", { type: "button", class: "button", "data-format": format }, label);
      // A download outlives the dialog, since a large model can take a while.
      button.addEventListener("click", async () => {
        if (button.ariaBusy === "true") return;
        button.ariaBusy = "true";
        await save(path, { format, view: panes }, body).catch(report);
        button.ariaBusy = "false";
      });
      return button;
    });
  /** @type {(label: string, children: HTMLElement[]) => HTMLElement} */
  const group = (label, children) =>
    el("div", { class: "row", role: "group", "aria-label": label }, el("h3", {}, label), ...children);
  const files = { csv: "CSV", libsvm: "LIBSVM", python: t("export.python") };
  const dialog = openDialog(
    "export-dialog",
    t("export.title"),
    el("div", { class: "export-row" }, view.element, el("p", { class: "hint" }, t("export.camera"))),
    frame,
    problem,
    el(
      "div",
      { class: "export-row" },
      group(t("export.figure"), buttons("api/figure", FIGURES)),
      group(t("export.files"), buttons("api/export", files)),
    ),
  );
  dialog.addEventListener("close", () => {
    drawing.abort();
    URL.revokeObjectURL(image.src);
  });
  preview();
}

/**
 * Downloads an answer under the name that the server gives it.
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {string} body
 */
async function save(path, query, body) {
  const response = await post(path, query, body);
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  download(await response.blob(), name ?? "kernelscope");
}
