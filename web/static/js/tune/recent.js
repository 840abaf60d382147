/** @import { Kernel } from "../core/types.js" */
import { boot } from "../core/boot.js";
import { defaultKernel } from "../core/link.js";

/** @type {Map<string, Kernel>} */
const recent = new Map();

/** @param {import("../core/store.js").Store} store */
export function rememberKernels(store) {
  store.on("settled", () => store.shown && recent.set(store.shown.scene.kernel.name, store.shown.scene.kernel));
}

/** A kernel of each family, as it was last seen or else with its defaults. */
export function recentKernels() {
  return boot.tables.families.map(({ name }) => recent.get(name) ?? defaultKernel(name, boot.tables));
}
