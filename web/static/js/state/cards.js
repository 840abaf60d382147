/** @import { Options, Scene, State } from "./types.js" */

import { boot } from "./boot.js";
import { optionIn, withPersonal } from "./options.js";

/**
 * The lesson as lesson/ reads it.
 * @typedef {{tag?: string, text?: string, children?: Prose[]}} Prose
 * @typedef {{figure: string, relation: string, value: number}} Condition
 *
 * @typedef {object} Step
 * @property {Prose[]} text
 * @property {Scene} scene
 * @property {Options} show
 * @property {"input" | "lift" | "pictures"} [stage]
 * @property {string[]} controls
 * @property {Prose[][]} [choices]
 * @property {number} answer
 * @property {boolean} [line]
 * @property {Condition[]} [goal]
 *
 * @typedef {{id: string, title: string, steps: Step[]}} Card
 * @typedef {{card: Card, index: number, step: Step}} Stop One step, with its card and its index there.
 */

/** @type {Stop[]} Every step of the lesson, in order. */
export const stops = boot.lesson.flatMap((card) => card.steps.map((step, index) => ({ card, index, step })));

/**
 * The step that the options name, the nearest to it if there is no such step, or null outside the lesson.
 * @param {Options} options
 */
export function stopOf(options) {
  const card = optionIn(options, "card");
  if (card === undefined) return null;
  const own = stops.filter((stop) => stop.card.id === card);
  return own[optionIn(options, "step") - 1] ?? own[0] ?? stops[0];
}

/**
 * @param {Stop} stop
 * @param {Options} options Those in force now.
 * @returns {State}
 */
export function stateAt({ card, index, step }, options) {
  const place = { card: card.id, ...(index > 0 && { step: String(index + 1) }) };
  return { scene: step.scene, options: withPersonal({ ...place, ...step.show }, options) };
}
