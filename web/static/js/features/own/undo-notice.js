/** @import { Store } from "../../state/store.js" */
/** @import { Workbench } from "./workbench.js" */
import { t } from "../../state/boot.js";
import { notify } from "../../widgets/notices.js";

/**
 * Tells of the step that was just taken, and offers to undo it until the scene changes again.
 * @param {Store} store
 * @param {Workbench} bench
 * @param {string} text
 */
export function offerUndo(store, bench, text) {
  notify("own", { text, tone: "news", action: { label: t("draw.undo"), run: () => bench.undo() } });
  const shown = new AbortController();
  const dismiss = () => {
    notify("own", null);
    shown.abort();
  };
  store.on("scene", dismiss, shown.signal);
}
