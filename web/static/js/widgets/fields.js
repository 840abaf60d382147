/** @import { Param } from "../state/types.js" */
import { boot, inLanguage } from "../state/boot.js";
import { plainNumber, readValue } from "../state/format.js";
import { controlName } from "../state/names.js";
import { declared } from "../state/options.js";
import { el } from "./dom.js";

/**
 * @template Value
 * @typedef {{element: HTMLElement, show: (value: Value) => void}} Field
 */

/**
 * A slider with a box to type in. The box takes values beyond the slider's range.
 * @param {Omit<Param, "default"> & {step?: number}} param A step is 1, 2 or 5 times a power of ten.
 * @param {(value: number) => void} onChange Typed text that is no number comes through as it is.
 * @returns {Field<number> & {aside: HTMLElement}}
 */
export function slider(param, onChange) {
  const label = inLanguage(param.label);
  const { symbol, sliderMin: low, sliderMax: high, log, whole } = param;
  const { step = whole ? 1 : high - low > 1 ? 0.05 : 0.01 } = param;
  const steps = log ? 120 : Math.round((high - low) / step);
  const decimals = Math.min(100, Math.max(2, Math.ceil(-Math.log10(step))));
  /** @param {number} position */
  const valueAt = (position) => {
    const value = log ? low * (high / low) ** (position / steps) : low + ((high - low) * position) / steps;
    const rounded = log && position === steps ? high : Number(log ? value.toPrecision(2) : value.toFixed(decimals));
    return whole ? Math.round(rounded) : rounded;
  };
  /** @param {number} value */
  const positionOf = (value) =>
    steps * (log ? Math.log(value / low) / Math.log(high / low) : (value - low) / (high - low));

  const name = controlName(param);
  const range = el("input", { type: "range", min: 0, max: steps, "aria-label": name });
  const box = el("input", { type: "text", name: param.name, autocomplete: "off", "aria-label": name });
  if (low >= 0) box.inputMode = whole ? "numeric" : "decimal";
  range.addEventListener("input", () => onChange(valueAt(range.valueAsNumber)));
  box.addEventListener("change", () => onChange(readValue(plainNumber(box.value))));
  const aside = el("span", { class: "aside" });
  const title = el("span", { class: "field-name" }, `${label} `, el("span", { class: "math" }, symbol));
  /** @type {number | undefined} What is being typed stays until the value changes. */
  let shown;
  return {
    element: el("div", { class: "slider", "data-control": param.name }, title, aside, box, range),
    aside,
    show(value) {
      // Leaving a matching slider alone lets the keys step through positions that round alike.
      if (valueAt(range.valueAsNumber) !== value)
        range.value = String(positionOf(Math.min(high, Math.max(low, value))) || 0);
      range.ariaValueText = String(value);
      showFill(range);
      if (shown !== value) showNumber(box, value);
      shown = value;
    },
  };
}

/**
 * Puts a number in a narrow box, whose style shrinks a long one to fit.
 * @param {HTMLInputElement} box
 * @param {number} value
 */
export function showNumber(box, value) {
  const [plain, short] = [String(value), Number(value).toExponential().replace("+", "")];
  box.value = Number.isFinite(value) && plain.length > 7 && short.length < plain.length ? short : plain;
  box.style.setProperty("--characters", String(box.value.length));
}

/**
 * A slider for an option that is a whole number within a range.
 * @param {import("../state/store.js").Store} store
 * @param {"terms" | "dim" | "power"} name
 * @param {string} label
 */
export function optionSlider(store, name, label, log = false) {
  const [sliderMin, sliderMax] = declared(name)?.range ?? [];
  const param = { name, label: { [boot.lang]: label }, symbol: "", sliderMin, sliderMax, log, whole: true };
  return slider(param, (value) =>
    store.setOptions({ [name]: Math.min(sliderMax, Math.max(sliderMin, Math.round(value) || 0)) }),
  );
}

/**
 * Colours a slider's track up to its thumb.
 * @param {HTMLInputElement} range
 */
export function showFill(range) {
  const share = (range.valueAsNumber - Number(range.min)) / (Number(range.max) - Number(range.min));
  range.style.setProperty("--fill", String(share || 0));
}

/**
 * @param {string} label
 * @param {(checked: boolean) => void} onChange
 * @param {string} [name]
 * @returns {Field<boolean>}
 */
export function checkbox(label, onChange, name) {
  const input = el("input", { type: "checkbox", name, onchange: ({ target }) => onChange(target.checked) });
  return {
    element: el("label", { class: "checkbox", "data-control": name }, input, label),
    show(checked) {
      input.checked = checked;
    },
  };
}

let groups = 0;

/**
 * A row of choices of which one is on.
 * @param {string} label
 * @param {Record<string, string>} choices Labels by value.
 * @param {(value: string) => void} onChange
 * @returns {Field<string>}
 */
export function segmented(label, choices, onChange) {
  const name = `choice-${++groups}`;
  const chips = Object.entries(choices).map(([value, text]) => {
    const input = el("input", { type: "radio", name, value, onchange: () => onChange(value) });
    return el("label", { class: "chip" }, input, el("span", {}, text));
  });
  const element = el("div", { class: "segmented", role: "radiogroup", "aria-label": label }, ...chips);
  return { element, show: (value) => checkRadio(element, value) };
}

/**
 * Checks the radio button with a value, and no other.
 * @param {Element} group
 * @param {string | undefined} value
 */
export function checkRadio(group, value) {
  for (const input of group.querySelectorAll("input")) input.checked = input.value === value;
}
