/** @import { Options, Picture, Scene, Settings, Sketch, Variant } from "./types.js" */
import { machineOf } from "./machines.js";
import { optionIn } from "./options.js";
import { same } from "./same.js";
import { readSettings } from "./settings.js";

/**
 * Another model is shown instead of the scene's, as a preview or a solver's step is, or beside it, as a pin is.
 * @typedef {object} Others
 * @property {{variant: Variant, scene: Scene, picture: Picture} | null} instead
 * @property {{variant: Variant, scene: Scene, picture?: Sketch, refusal?: string} | null} beside
 */

/**
 * The other models that a state asks for.
 * @param {Options} options
 * @param {Settings | null} trial What the hand is pointing at.
 * @returns {Record<keyof Others, Variant | null>}
 */
export function wantedOthers(options, trial) {
  if (optionIn(options, "model") === "hidden") return { instead: null, beside: null };
  const [iteration, pin] = [optionIn(options, "iteration"), optionIn(options, "pin")];
  const retrained = iteration !== undefined ? { iteration } : optionIn(options, "only") ? { only: true } : null;
  return { instead: trial ? { settings: trial } : retrained, beside: pin ? { settings: readSettings(pin) } : null };
}

/**
 * Whether two scenes have the same points, and kind of kernel and machine, as all through a slider's drag.
 * @param {Scene} a
 * @param {Scene} b
 */
export const alike = (a, b) => a.kernel.name === b.kernel.name && machineOf(a) === machineOf(b) && same(a.data, b.data);
