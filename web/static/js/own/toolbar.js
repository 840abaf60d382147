/** @import { App } from "../main.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Tool } from "./tools.js" */
/** @import { Workbench } from "./workbench.js" */
import { t } from "../core/boot.js";
import { el, fill, find, icon, iconButton, isTyping } from "../core/dom.js";
import { POSITIVE } from "../core/frame.js";
import { namesOf } from "../core/names.js";
import { markerSwatch } from "../page/flat-caption.js";
import { BLANK_WINDOW } from "./points.js";

export const PENCIL = "M4 16l.8-3.4 8.4-8.4a1.8 1.8 0 0 1 2.6 2.6l-8.4 8.4zM11.8 5.6l2.6 2.6";

/** @type {Record<Tool, string>} */
const ICONS = {
  add: PENCIL,
  spray: "M4.5 9h6v8h-6zM6 9V6h3v3M12.5 5.5h.1M15 3.5h.1M15 7.5h.1M17.5 2.5h.1M17.5 5.5h.1M17.5 8.5h.1",
  move: "M10 3v14M3 10h14M8 5l2-2 2 2M8 15l2 2 2-2M5 8l-2 2 2 2M15 8l2 2-2 2",
  relabel: "M6 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6M14 11l3.5 6h-7zM12 5h3v3M8 15H5v-3",
  erase: "M8 16l-4.5-4.5 8-8 5.5 5.5-7 7zM7 8l5.5 5.5M10 16h6.5",
};
const UNDO = "M7 4.5L3.5 8 7 11.5M3.5 8h8.5a4 4 0 0 1 0 8H9";
const REDO = "M13 4.5L16.5 8 13 11.5M16.5 8H8a4 4 0 0 0 0 8h3";
const CLEAR = "M4 6h12M8 6V4h4v2M5.5 6l.7 10h7.6l.7-10";
const DONE = "M4.5 10.5l3.5 3.5 7.5-8";

/**
 * Starts a drawing from nothing.
 * @param {Workbench} bench
 * @param {Pen} pen
 */
export function startBlank(bench, pen) {
  bench.start({ data: { points: [] }, standardize: false }, { window: BLANK_WINDOW.join(",") });
  pen.take(pen.tool === "spray" ? "spray" : "add");
}

/**
 * The Draw button, the tools that it brings up, and their keys.
 * @param {App} app
 * @param {Workbench} bench
 * @param {Pen} pen
 */
export function mountToolbar({ store }, bench, pen) {
  const tools = /** @type {Tool[]} */ (Object.keys(ICONS)).map((tool) => {
    return { tool, ...choice("tool", tool, () => pen.take(tool)) };
  });
  for (const { tool, show } of tools) show(t(`draw.${tool}`), icon(ICONS[tool]));
  // Choosing a class means drawing with it.
  const classes = [1, -1].map((label) => {
    return { label, ...choice("class", String(label), () => pen.take(pen.tool === "spray" ? "spray" : "add", label)) };
  });
  const undo = iconButton(UNDO, t("draw.undo"), () => bench.undo());
  const redo = iconButton(REDO, t("draw.redo"), () => bench.redo());
  const clear = iconButton(CLEAR, t("draw.clear"), () => startBlank(bench, pen));
  const toolName = el("span", { id: "tool-name", "aria-hidden": "true" });
  const finish = () => {
    pen.take(null);
    toggle.focus({ preventScroll: true });
  };
  /** @type {(label: string, choices: {element: HTMLElement}[]) => HTMLElement} */
  const group = (label, choices) =>
    el("div", { class: "segmented", role: "radiogroup", "aria-label": label }, ...choices.map((c) => c.element));
  const bar = el(
    "div",
    { id: "draw-tools", role: "group", "aria-label": t("draw.tools"), hidden: true },
    group(t("draw.tool"), tools),
    group(t("draw.class"), classes),
    el("div", { class: "draw-actions" }, clear, toolName, undo, redo, iconButton(DONE, t("draw.done"), finish)),
  );
  find("#flat-tools").append(bar);

  const toggle = el("button", { type: "button", id: "draw", class: "button small" }, t("draw.start"));
  toggle.addEventListener("click", () => {
    pen.take(pen.tool ? null : "add");
    if (!pen.tool) return;
    tools[0].input.focus({ preventScroll: true });
    find("#flat-pane").scrollIntoView({ block: "nearest" });
  });
  find("#data-actions").append(toggle);

  const show = () => {
    bar.hidden = !pen.tool;
    fill(toolName, pen.tool && t(`draw.${pen.tool}`));
    toggle.ariaPressed = String(!bar.hidden);
    for (const { tool, input } of tools) input.checked = tool === pen.tool;
    const { positive, negative } = namesOf(store.scene.data);
    for (const { label, input, show } of classes) {
      input.checked = label === pen.label;
      show(label > 0 ? positive : negative, markerSwatch(label > 0 ? POSITIVE : 0));
    }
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

/**
 * A radio button that shows a picture.
 * @param {string} name
 * @param {string} value
 * @param {() => void} onchange
 */
function choice(name, value, onchange) {
  const input = el("input", { type: "radio", name, value, onchange });
  const face = el("span");
  const element = el("label", { class: "chip" }, input, face);
  /** @type {(label: string, picture: Element) => void} */
  const show = (label, picture) => {
    input.ariaLabel = element.title = label;
    fill(face, picture);
  };
  return { element, input, show };
}
