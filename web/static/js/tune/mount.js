import { mountPin } from "./pin.js";
import { rememberKernels } from "./recent.js";

/**
 * What tuning and comparing keep doing while their panels are closed.
 * @param {import("../main.js").App} app
 */
export function mountTuning(app) {
  mountPin(app);
  rememberKernels(app.store);
}

/** @type {import("../page/drawer.js").Tab[]} */
export const tuneTabs = [
  { name: "tune", load: () => import("./tune-panel.js") },
  { name: "compare", load: () => import("./compare-panel.js") },
];
