/** @import { Scene } from "../../state/types.js" */
import { machineOf, withFields } from "../../state/machines.js";
import { isUnlabelled } from "../../state/points.js";

/** @param {Scene} scene Whether its machine has no use for labels or targets. */
export const isUnsupervised = (scene) => !["classify", "regress"].includes(machineOf(scene).task);

/**
 * An import's scene under the machine that was chosen before, if that suits its points.
 * @param {Scene} imported
 * @param {Scene} before
 * @returns {Scene}
 */
export function underChosen(imported, before) {
  const [offered, chosen] = [machineOf(imported), machineOf(before)];
  if (chosen === offered || (chosen.task !== offered.task && !isUnsupervised(before))) return imported;
  // These were set for other points, and a hard margin may not exist among the new ones.
  const machine = withFields(before.machine, { hard: undefined, weights: undefined, threshold: undefined });
  // Unlabelled points come with a regression's settings.
  const plain = isUnsupervised(before) && isUnlabelled(imported.data);
  return { ...imported, machine, ...(plain && { kernel: { ...imported.kernel, sigma: 1 }, C: 1 }) };
}
