/** @import { Param, Scene } from "./types.js" */
import { boot } from "./boot.js";
import { machineOf, withFields } from "./machines.js";

/** @type {WeakMap<object, number>} */
const units = new WeakMap();

/** @type {(value: number, factor: number) => number} Without the digits that rounding adds. */
const times = (value, factor) => (factor === 1 ? value : Number((value * factor).toPrecision(12)));

/**
 * A regression's C and ε are in the units of y. This is the power of ten by which the sliders' ranges are then off.
 * @param {Scene} scene
 */
export function unitOf(scene) {
  const { points } = scene.data;
  if (!points || machineOf(scene).task !== "regress") return 1;
  if (!units.has(points)) {
    const mean = points.reduce((sum, [, y]) => sum + y, 0) / points.length;
    const deviation = Math.sqrt(points.reduce((sum, [, y]) => sum + (y - mean) ** 2, 0) / points.length);
    const power = Math.round(Math.log10(deviation));
    // Drawn points are within this, and their sliders must not change under the hand.
    units.set(points, Number.isFinite(power) && (power < -2 || power > 0) ? Number(`1e${power}`) : 1);
  }
  return units.get(points) ?? 1;
}

/**
 * @param {Param} param
 * @param {number} unit
 * @returns {Param & {step?: number}} With its slider in that unit, if it has one.
 */
export function scaled(param, unit) {
  if (!["C", "epsilon"].includes(param.name)) return param;
  const { min = 0, max = Infinity, sliderMin, sliderMax, log } = param;
  const factor = Math.max(log ? min / sliderMin : 0, Math.min(unit, max / sliderMax));
  return { ...param, sliderMin: times(sliderMin, factor), sliderMax: times(sliderMax, factor), step: factor / 100 };
}

/** @type {(scene: Scene, factor: number) => Scene["machine"]} */
const withTube = ({ machine }, factor) =>
  typeof machine?.epsilon === "number" ? withFields(machine, { epsilon: times(machine.epsilon, factor) }) : machine;

/** @param {Scene} scene Its machine, as it would be for data whose unit is 1. */
export const unitless = (scene) => withTube(scene, 1 / unitOf(scene));

/**
 * The settings that mean as much in a scene as they did before it changed to another machine or to a dataset.
 * @param {Scene} scene Another machine comes unitless.
 * @param {Scene} before
 */
export function inUnitsOf(scene, before) {
  const kept = machineOf(scene) === machineOf(before);
  if (kept && scene.data.points) return {};
  const [now, then] = [unitOf(scene), unitOf(before)];
  const { min = 0, max = Infinity } = boot.tables.params.C;
  const C = now === then ? scene.C : Math.min(max, Math.max(min, times(scene.C, now / then)));
  return { C, machine: withTube(scene, kept ? now / then : now) };
}
