/** @import { Store } from "../../state/store.js" */
import { boot, t } from "../../state/boot.js";
import { plainKernel } from "../../state/format.js";
import { find, onChange } from "../../widgets/dom.js";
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

  let known = store.scene.kernel;
  const show = () => {
    known = store.scene.kernel;
    const { k = "" } = known;
    forget();
    picker.hidden = editor.hidden = !("k" in known);
    if (typed() !== k) box.value = k;
    const starter = boot.tables.starters.find((other) => other.k.replaceAll(" ", "") === k.replaceAll(" ", ""));
    checkRadio(picker, starter?.name);
    find("#k-note").textContent = starter ? t(`starter.${starter.name}.note`) : "";
  };
  store.on("scene", () => store.scene.kernel !== known && show());
  store.on(["picture", "status"], () => {
    const { shown, refusal, scene } = store;
    box.ariaInvalid = refusal?.code?.startsWith("error.formula.") ? "true" : null;
    showMistake(find("#k-mistake"), scene.kernel.k, refusal);
    const judged = shown && !refusal && shown.scene.kernel.k === scene.kernel.k;
    const definite = shown?.picture.report.definite;
    verdict.dataset.outcome = definite ? "yes" : "no";
    const text = judged ? t(definite ? "formula.definite" : "formula.indefinite") : "";
    if (verdict.textContent !== text) verdict.textContent = text;
  });
  show();
}
