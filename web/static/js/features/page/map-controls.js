/** @import { Store } from "../../state/store.js" */
import { boot, t } from "../../state/boot.js";
import { plainFormula } from "../../state/format.js";
import { el, find, iconButton, onChange, onClick } from "../../widgets/dom.js";
import { checkRadio } from "../../widgets/fields.js";
import { onTyped, showMistake } from "./formula-box.js";

/** An added formula is the first of these that the map lacks. */
const SUGGESTIONS = "x y x*y x^2 y^2 x^3 y^3 x^2*y x*y^2 x^4 y^4 x^2*y^2".split(" ");

/**
 * The ready-made maps, and the formulas of T.
 * @param {Store} store
 */
export function mountMapControls(store) {
  const [editor, list] = [find("#map-editor"), find("#formulas")];
  const boxes = () => [...list.querySelectorAll("input")];
  const typed = () => boxes().map((box) => plainFormula(box.value));
  /** @param {string[] | undefined} map */
  const use = (map) => store.setScene({ kernel: { ...store.scene.kernel, map } });
  // A box that is hidden or removed in mid-edit still reports its change, which must not bring it back.
  let showing = false;
  const forget = onTyped(list, () => !showing && store.scene.kernel.map && use(typed()));
  const picker = onChange("#maps", ({ value }) => use(boot.tables.maps.find(({ name }) => name === value)?.formulas));
  const add = onClick("#add-formula", () => {
    const map = typed();
    use([...map, SUGGESTIONS.find((next) => !map.includes(next)) ?? "0"]);
    boxes().at(-1)?.focus();
    boxes().at(-1)?.select();
  });

  /** @param {number} i */
  function row(i) {
    const name = `z${String(i + 1).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)])}`;
    const remove = iconButton("M6 6l8 8M14 6l-8 8", t("controls.formulas.remove", { name }), () => {
      use(typed().toSpliced(i, 1));
      (boxes()[i] ?? boxes().at(-1)).focus();
    });
    // It shows while its row has the focus, which a press must not take away.
    remove.addEventListener("mousedown", (event) => event.preventDefault());
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    const box = el("input", { type: "text", "aria-label": `${name} =`, ...plain });
    return el("label", {}, el("span", { class: "math" }, `${name} =`), box, remove);
  }

  const show = () => {
    const { map = [] } = store.scene.kernel;
    showing = true;
    picker.hidden = editor.hidden = !store.scene.kernel.map;
    while (list.children.length > map.length) list.lastElementChild?.remove();
    while (list.children.length < map.length) list.append(row(list.children.length));
    showing = false;
    forget();
    add.toggleAttribute("disabled", map.length >= boot.tables.limits.formulas);
    const text = map.join().replaceAll(" ", "");
    checkRadio(picker, boot.tables.maps.find(({ formulas }) => formulas.join() === text)?.name);
    for (const [i, box] of boxes().entries()) if (plainFormula(box.value) !== map[i]) box.value = map[i];
  };
  store.on("status", () => {
    const refused = (store.refusal?.formula ?? 0) - 1;
    for (const [i, box] of boxes().entries()) box.ariaInvalid = i === refused ? "true" : null;
    showMistake(find("#map-mistake"), store.scene.kernel.map?.[refused], store.refusal);
  });
  store.followScene(["kernel"], show);
}
