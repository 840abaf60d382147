/** @import { Store } from "../../state/store.js" */
import { t } from "../../state/boot.js";
import { paced } from "../../views/pacing.js";
import { fill, find, onClick } from "../../widgets/dom.js";

/**
 * The line of Python that poses the same problem, to copy.
 * @param {Store} store
 */
export function mountTwin(store) {
  const [twin, code] = [find("#twin"), find("#twin code")];
  const copy = onClick("#copy-twin", () => {
    getSelection()?.selectAllChildren(code);
    // Unlike navigator.clipboard, this works over plain HTTP.
    if (document.execCommand("copy")) copy.textContent = t("twin.copied");
  });
  const show = paced(store, () => {
    const shown = store.refusal || store.shown?.bare ? null : store.shown;
    const [call = "", threshold] = [shown?.picture.twin, shown?.scene.machine?.threshold];
    const line = call && threshold ? `${call}  # ${t("twin.threshold", { threshold: String(threshold) })}` : call;
    if (code.textContent === line) return;
    twin.hidden = !line;
    fill(code, line);
    fill(copy, t("share.copy"));
  });
  store.on(["picture", "status"], show);
}
