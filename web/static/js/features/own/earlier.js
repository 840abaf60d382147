/** @import { Store } from "../../state/store.js" */
/** @import { Work } from "./shelf.js" */
/** @import { Workbench } from "./workbench.js" */

import { t } from "../../state/boot.js";
import { openDialog } from "../../widgets/dialog.js";
import { el, fill, find, onClick } from "../../widgets/dom.js";
import { miniature } from "./miniature.js";

/**
 * Beside the user's own points, a button that lists their other drawings and imports.
 * @param {Store} store
 * @param {Workbench} bench
 */
export function mountEarlier(store, bench) {
  const others = () => bench.works.filter(({ id }) => id !== bench.work?.id).reverse();
  const button = onClick("#earlier", () => {
    const dialog = openDialog("earlier-dialog");
    /** @param {Work} work */
    const choose = (work) => {
      dialog.close();
      bench.resume(work);
    };
    fill(find(".works"), ...others().map((work) => card(work, () => choose(work))));
  });
  const show = () => {
    const count = others().length;
    button.hidden = count === 0 || !store.scene.data.points;
    button.textContent = t("own.earlier", { count });
  };
  bench.addEventListener("change", show);
  show();
}

/**
 * @param {Work} work
 * @param {() => void} onclick
 */
function card({ data: { points = [], names } }, onclick) {
  const columns = names?.x && names.y ? `${names.x}, ${names.y}` : "";
  return el(
    "button",
    { type: "button", class: "thumbnail", title: columns, onclick },
    miniature(points),
    el("span", {}, t("own.earlier.points", { count: points.length })),
    el("span", { class: "hint" }, columns),
  );
}
