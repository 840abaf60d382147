/** @import { App } from "../app.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Tool } from "./tools.js" */
/** @import { Workbench } from "./workbench.js" */

import { boot, t } from "../../state/boot.js";
import { classOf, labelOf } from "../../state/points.js";
import { same } from "../../state/same.js";
import { markerSwatch } from "../../views/flat/markers.js";
import { el, fill, find, isTyping, onChange, onClick } from "../../widgets/dom.js";
import { checkRadio } from "../../widgets/fields.js";

/**
 * Starts a drawing from nothing.
 * @param {Workbench} bench
 * @param {Pen} pen
 */
export function startBlank(bench, pen) {
  bench.startBlank();
  pen.take(pen.tool === "spray" ? "spray" : "add");
}

/**
 * The Draw button, the tools that it brings up, and their keys.
 * @param {App} app
 * @param {Workbench} bench
 * @param {Pen} pen
 */
export function mountToolbar({ store }, bench, pen) {
  const tools = onChange("#tool-choices", ({ value }) => pen.take(/** @type {Tool} */ (value)));
  const classes = onChange("#class-choices", ({ value }) => pen.choose(classOf([0, 0, Number(value)])));
  const limit = boot.tables.limits.classes;
  const isFull = () => pen.classes.length >= limit;
  const another = onClick("#add-class", () => isFull() || pen.addClass());
  const [undo, redo] = [onClick("#undo", () => bench.undo()), onClick("#redo", () => bench.redo())];
  onClick("#clear", () => startBlank(bench, pen));
  const finish = () => {
    pen.take(null);
    toggle.focus({ preventScroll: true });
  };
  onClick("#done", finish);
  const toggle = onClick("#draw", () => {
    pen.take(pen.tool ? null : "add");
    if (!pen.tool) return;
    find("#tool-choices input").focus({ preventScroll: true });
    find("#flat-pane").scrollIntoView({ block: "nearest" });
  });

  /** @type {string[] | null} The chips stay while their names do, and so keep the focus. */
  let named = null;
  const showClasses = () => {
    const names = pen.classes;
    if (!same(names, named)) fill(classes, ...classChips(names));
    named = names;
    checkRadio(classes, String(labelOf(pen.place, names.length)));
    find("#class-tools").classList.toggle("many", names.length > 2);
    for (const part of ["#class-tools", "#tool-choices :has(> [value=relabel])"])
      find(part).hidden = names.length === 0;
    another.ariaDisabled = String(isFull());
    another.title = isFull() ? t("draw.addClass.limit", { limit }) : t("draw.addClass");
  };
  const show = () => {
    const { tool } = pen;
    if (tool) document.documentElement.dataset.tool = tool;
    else delete document.documentElement.dataset.tool;
    find("#draw-tools").hidden = !tool;
    fill(find("#tool-name"), tool && t(`draw.${tool}`));
    toggle.ariaPressed = String(tool !== null);
    checkRadio(tools, tool ?? undefined);
    showClasses();
    // Unlike `disabled`, this leaves the focus where it is.
    undo.ariaDisabled = String(!bench.canUndo);
    redo.ariaDisabled = String(!bench.canRedo);
  };
  pen.addEventListener("change", show);
  bench.addEventListener("change", show);
  store.on("scene", () => pen.tool && showClasses());
  store.on("look", () => {
    named = null;
    show();
  });
  show();

  addEventListener("keydown", (event) => {
    if (isTyping(event) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === "escape" && pen.tool) {
      event.preventDefault();
      finish();
    }
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && !(key === "y" && event.ctrlKey))) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) bench.redo();
    else bench.undo();
  });
}

/** @param {string[]} names Of two, the positive one comes first. */
function classChips(names) {
  const chips = names.map((name, place) =>
    el(
      "label",
      { class: "chip", title: name },
      el("input", { type: "radio", name: "class", value: labelOf(place, names.length), "aria-label": name }),
      el("span", {}, markerSwatch(0, place)),
    ),
  );
  return names.length === 2 ? chips.reverse() : chips;
}
