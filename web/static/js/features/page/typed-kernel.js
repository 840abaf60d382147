/** @import { Store } from "../../state/store.js" */
import { boot, t } from "../../state/boot.js";
import { plainKernel } from "../../state/format.js";
import { fill, find, onChange } from "../../widgets/dom.js";
import { checkRadio } from "../../widgets/fields.js";
import { onTyped, showMistake } from "./formula-box.js";

/**
 * The starting points, the box for K(a, b), and whether that is a dot product.
 * @param {Store} store
 */
export function mountTypedKernel(store) {
  const [editor, verdict, box] = [find("#typed-kernel"), find("#k-verdict"), find("#k", HTMLTextAreaElement)];
  /** @param {string | undefined} k */
  const use = (k) => "k" in store.scene.kernel && store.setScene({ kernel: { ...store.scene.kernel, k } });
  const typed = () => plainKernel(box.value);
  const forget = onTyped(box, () => use(typed()));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    use(typed());
  });
  const picker = onChange("#starters", ({ value }) => use(boot.tables.starters.find(({ name }) => name === value)?.k));

  const show = () => {
    const { k = "" } = store.scene.kernel;
    forget();
    picker.hidden = editor.hidden = !("k" in store.scene.kernel);
    if (typed() !== k) box.value = k;
    const starter = boot.tables.starters.find((other) => other.k.replaceAll(" ", "") === k.replaceAll(" ", ""));
    checkRadio(picker, starter?.name);
    const scaled = starter?.name === "periodic" && store.scene.standardize;
    fill(find("#k-note"), starter && t(`starter.${starter.name}.${scaled ? "standardized" : "note"}`));
  };
  store.on(["picture", "status"], () => {
    const { shown, refusal, scene } = store;
    box.ariaInvalid = refusal?.code?.startsWith("error.formula.") ? "true" : null;
    showMistake(find("#k-mistake"), scene.kernel.k, refusal);
    const judged = shown && !refusal && shown.scene.kernel.k === scene.kernel.k;
    const definite = shown?.picture.report.definite;
    verdict.dataset.outcome = definite ? "yes" : "no";
    const text = judged ? t(definite ? "formula.definite" : "formula.indefinite") : "";
    fill(verdict, text);
  });
  store.followScene(["kernel", "standardize"], show);
}
