/** @import { Store } from "../../state/store.js" */
/** @import { Work } from "./shelf.js" */
/** @import { Workbench } from "./workbench.js" */

import { boot, t } from "../../state/boot.js";
import { same } from "../../state/same.js";
import { openDialog } from "../../widgets/dialog.js";
import { el, fill, find, onClick } from "../../widgets/dom.js";
import { notify } from "../../widgets/notices.js";
import { miniature } from "./miniature.js";

const DATES = new Intl.DateTimeFormat(boot.lang, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "numeric",
});

/**
 * Beside the user's own points, a button that lists their drawings and imports, and a notice while any is not saved.
 * @param {Store} store
 * @param {Workbench} bench
 */
export function mountEarlier(store, bench) {
  const { shelf } = bench;
  const list = () => {
    const dialog = openDialog("earlier-dialog");
    const cards = shelf.works.reverse().map((work) => card(work, same(work.data, store.scene.data), bench, dialog));
    fill(find(".works"), ...cards);
  };
  const button = onClick("#earlier", list);
  const show = () => {
    const count = store.scene.data.points ? shelf.works.length : 0;
    button.hidden = count === 0;
    button.textContent = t("own.earlier", { count });
  };
  let warned = 0;
  // Once for each work, and not for each stroke.
  const warn = () => {
    const count = shelf.unsaved.length;
    const full = { text: t("own.full"), action: { label: t("own.full.action"), run: list } };
    if (count > warned) notify("storage", shelf.blocked ? { text: t("own.blocked"), tone: "news" } : full);
    if (count === 0) notify("storage", null);
    warned = count;
  };
  shelf.addEventListener("change", warn);
  for (const source of [bench, shelf]) source.addEventListener("change", show);
  show();
}

/**
 * A deleted work keeps its place while the dialog is open, so that a slip can be taken back.
 * @param {Work & {time: number}} work
 * @param {boolean} current
 * @param {Workbench} bench
 * @param {HTMLDialogElement} dialog
 */
function card(work, current, bench, dialog) {
  const { points = [], names } = work.data;
  const columns = names?.x && names.y ? `${names.x}, ${names.y}` : "";
  const size = t("own.earlier.points", { count: points.length });
  const date = DATES.format(work.time);
  const when = el("span", { class: "hint" });
  const choose = () => {
    dialog.close();
    bench.resume(work);
  };
  const open = el(
    "button",
    { type: "button", class: "thumbnail", title: columns, "aria-current": current && "true", onclick: choose },
    miniature(points),
    el("span", {}, size),
    el("span", { class: "hint" }, columns),
  );
  const toggle = () => {
    open.disabled = !open.disabled;
    if (open.disabled) bench.discard(work);
    else bench.shelf.put(work);
  };
  const bin = el("button", { type: "button", class: "button small", onclick: toggle });
  const show = () => {
    const unsaved = bench.shelf.unsaved.some(({ data }) => data === work.data);
    when.textContent = open.disabled ? t("own.deleted") : unsaved ? t("own.unsaved") : date;
    bin.textContent = open.disabled ? t("own.restore") : t("own.delete");
  };
  bench.shelf.addEventListener("change", show);
  dialog.addEventListener("close", () => bench.shelf.removeEventListener("change", show));
  show();
  return el("div", { role: "group", "aria-label": `${size}, ${date}` }, open, when, bin);
}
