/** @import { App } from "../app.js" */
/** @import { Data } from "../../state/types.js" */
/** @import { Choice, Preview } from "./import-form.js" */
/** @import { Workbench } from "./workbench.js" */
import { boot, t } from "../../state/boot.js";
import { same } from "../../state/same.js";
import { openDialog } from "../../widgets/dialog.js";
import { el, fill, find, onClick } from "../../widgets/dom.js";
import { notify } from "../../widgets/notices.js";
import { nameScaling } from "../../widgets/scaling.js";
import {
  account,
  applicable,
  columnFields,
  foreseen,
  headerField,
  previewTable,
  readingFields,
  testChoices,
} from "./import-form.js";
import { isUnsupervised, underChosen } from "./import-machine.js";
import { isSceneFile, openSceneFile } from "./open-file.js";
import { offerUndo } from "./undo-notice.js";

const TYPING_PAUSE_MS = 250;

/**
 * Opens the dialog that turns a table into points. A scene file needs no choices, and opens at once.
 * @param {App} app
 * @param {Workbench} bench
 * @param {File} [first]
 * @param {Data} [training] Own points, if the file is to give them test points.
 */
export function openImport(app, bench, first, training) {
  for (const other of document.querySelectorAll("dialog")) other.close();
  const dialog = openDialog("import-dialog");
  const [fileName, intro, form, outcome] = [".file-name", ".import-intro", ".import-form", "#import-outcome"].map(
    (part) => find(part),
  );
  const [picker, cells] = [
    find(".import-source input", HTMLInputElement),
    find(".import-intro textarea", HTMLTextAreaElement),
  ];
  const confirm = find("#import-confirm", HTMLButtonElement);
  const [scaling, standardize] = [find(".import-scaling"), find(".import-scaling input", HTMLInputElement)];
  standardize.checked = true;
  const { opening = {}, fixed = {} } = training ? testChoices(training) : {};
  if (training) {
    find("#import-dialog-title").textContent = t("import.test.title");
    find(".import-intro .hint").textContent = t("import.test.formats");
  }
  picker.addEventListener("change", () => {
    cells.value = "";
    chosen = opening;
    if (picker.files?.[0]) take(picker.files[0]);
  });
  /** @type {Choice} What the user has picked, which outlasts a correction of the cells. */
  let chosen = opening;
  let typing = 0;
  cells.addEventListener("input", () => {
    begin();
    // Its fields are about the cells as they were.
    form.inert = true;
    if (cells.value === "") chosen = opening;
    typing = setTimeout(() => take(new File([cells.value], t("import.pasted"))), TYPING_PAUSE_MS);
  });
  onClick(".import-source button", () => picker.click()).focus();

  let request = new AbortController();
  dialog.addEventListener("close", () => {
    clearTimeout(typing);
    request.abort();
  });
  /** @type {string[]} A sheet that cannot be read must not take the choice of sheets with it. */
  let sheets = [];

  /** @param {string} text */
  function say(text, isProblem = false) {
    outcome.textContent = text;
    outcome.className = isProblem ? "verdict" : "";
  }

  function begin() {
    clearTimeout(typing);
    request.abort();
    request = new AbortController();
    confirm.disabled = true;
    say(t("import.reading"));
    return request.signal;
  }

  /** @param {File} file */
  async function take(file) {
    const signal = begin();
    picker.value = "";
    fileName.textContent = file.name;
    sheets = [];
    fill(form);
    scaling.hidden = true;
    intro.hidden = false;
    const most = boot.tables.limits.request;
    if (file.size > most) return say(t("error.import.size", { limit: most / 2 ** 20 }), true);
    // A copy, which stays the same if the file is saved again meanwhile.
    const bytes = await file.arrayBuffer().catch(() => null);
    if (signal.aborted) return;
    if (!bytes) return say(t("import.unreadable"), true);
    const copy = new File([bytes], file.name);
    if (training || !(await isSceneFile(copy))) return read(copy, chosen);
    try {
      const { scene, options } = await openSceneFile(app, copy);
      if (signal.aborted) return;
      bench.open(scene, options);
      finish(t("file.opened", { name: file.name }));
    } catch (error) {
      if (!signal.aborted) say(/** @type {Error} */ (error).message, true);
    }
  }

  /**
   * @param {File} file
   * @param {Choice} choice
   */
  async function read(file, choice) {
    const signal = begin();
    chosen = choice;
    try {
      const reply = await app.transport.call("preview", { ...choice, ...fixed, name: file.name }, file, signal);
      /** @type {Preview} */
      const preview = await reply.json();
      if (signal.aborted) return;
      if (preview.table) preview.table.unsupervised = isUnsupervised(app.store.scene);
      const usable = preview.table && !preview.result ? applicable(preview.table, choice) : choice;
      if (same(usable, choice)) show(file, choice, preview);
      else await read(file, usable);
    } catch (error) {
      if (!signal.aborted) say(/** @type {Error} */ (error).message, true);
    }
  }

  /**
   * @param {File} file
   * @param {Choice} choice
   * @param {Preview} preview
   */
  function showFields(file, choice, preview) {
    const { table } = preview;
    sheets = table?.sheets ?? sheets;
    /** @param {Choice} next The fields take it in at once, so that a second pick builds on the first. */
    const change = (next) => {
      showFields(file, next, { ...preview, table: table && foreseen(table, next) });
      read(file, next);
    };
    const focused = form.contains(document.activeElement) && document.activeElement?.id;
    const reading = readingFields(preview, choice, sheets, change).filter(Boolean);
    const columns = table ? columnFields(table, choice, change, training) : [];
    fill(
      form,
      reading.length > 0 && el("div", { class: "import-fields" }, ...reading.map((field) => field || null)),
      headerField(table, choice, change),
      table && previewTable(table),
      table && el("div", { class: "import-fields" }, ...columns),
    );
    form.inert = false;
    scaling.hidden = !table || Boolean(training);
    nameScaling(standardize, !table?.label && !table?.unsupervised);
    // Cells that were pasted here stay, to be corrected.
    intro.hidden = form.childElementCount > 0 && cells.value === "";
    if (focused) document.getElementById(focused)?.focus();
  }

  /**
   * @param {File} file
   * @param {Choice} choice
   * @param {Preview} preview
   */
  function show(file, choice, preview) {
    const { table, result, problem = "" } = preview;
    showFields(file, choice, preview);
    if (!table || !result) return say(problem, true);
    const text = account(result, table, training);
    say(text);
    confirm.disabled = false;
    confirm.onclick = () => {
      const { data } = result.scene;
      if (training) bench.start({ data: { ...training, test: data.points } });
      else bench.open({ ...underChosen(result.scene, app.store.scene), standardize: standardize.checked });
      finish(text);
    };
  }

  /** @param {string} text */
  function finish(text) {
    dialog.close();
    app.flat.element.scrollIntoView({ block: "nearest" });
    notify("link", null);
    offerUndo(app.store, bench, text);
  }

  if (first) take(first);
}
