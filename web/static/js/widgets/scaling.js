import { t } from "../state/boot.js";

/**
 * Says what a box standardises, which in a regression is the input alone.
 * @param {HTMLInputElement} box
 * @param {boolean} regression
 */
export function nameScaling(box, regression) {
  if (box.nextSibling) box.nextSibling.textContent = t(regression ? "data.standardizeInput" : "param.standardize");
}
