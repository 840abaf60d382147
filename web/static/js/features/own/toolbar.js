/** @import { App } from "../app.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Tool } from "./tools.js" */
/** @import { Workbench } from "./workbench.js" */

import { t } from "../../state/boot.js";
import { namesOf } from "../../state/names.js";
import { POSITIVE } from "../../transport/frame.js";
import { markerSwatch } from "../../views/flat/markers.js";
import { fill, find, isTyping, onChange, onClick } from "../../widgets/dom.js";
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
  // Choosing a class means drawing with it.
  const classes = onChange("#class-choices", ({ value }) =>
    pen.take(pen.tool === "spray" ? "spray" : "add", Number(value)),
  );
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

  const show = () => {
    const { tool, label } = pen;
    if (tool) document.documentElement.dataset.tool = tool;
    else delete document.documentElement.dataset.tool;
    find("#draw-tools").hidden = !tool;
    fill(find("#tool-name"), tool && t(`draw.${tool}`));
    toggle.ariaPressed = String(tool !== null);
    checkRadio(tools, tool ?? undefined);
    checkRadio(classes, String(label));
    const { positive, negative } = namesOf(store.scene.data);
    [positive, negative].forEach((name, i) => {
      const chip = `#class-choices > :nth-child(${i + 1})`;
      find(`${chip} input`).ariaLabel = find(chip).title = name;
      fill(find(`${chip} span`), markerSwatch(i === 0 ? POSITIVE : 0));
    });
    // Unlike `disabled`, this leaves the focus where it is.
    undo.ariaDisabled = String(!bench.canUndo);
    redo.ariaDisabled = String(!bench.canRedo);
  };
  pen.addEventListener("change", show);
  bench.addEventListener("change", show);
  store.on("look", show);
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
