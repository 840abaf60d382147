/** @import { Options, Scene, State } from "./types.js" */

import { boot, serverUrl } from "./boot.js";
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
 * @typedef {{id: string, title: string, steps: Step[], lesson?: string, since?: number}} Card
 * @typedef {{card: Card, index: number, step: Step}} Stop One step, with its card and its index there.
 */

/** @param {Card[]} cards */
const stopsOf = (cards) => cards.flatMap((card) => card.steps.map((step, index) => ({ card, index, step })));

/** @type {Stop[]} Every step of every lesson, in order. The server's explorer has none until they are fetched. */
export let stops = stopsOf(boot.lesson);

export async function fetchCards() {
  const response = await fetch(serverUrl("lesson.json", { lang: boot.lang }));
  const cards = await response.json();
  if (response.ok && stops.length === 0) [boot.lesson, stops] = [cards, stopsOf(cards)];
}

/**
 * The step that the options name, the nearest to it if there is no such step, or null outside the lesson.
 * @param {Options} options
 */
export function stopOf(options) {
  const card = optionIn(options, "card");
  if (card === undefined || stops.length === 0) return null;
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

/**
 * The oldest format of links and scene files that has a state's card.
 * @param {State} state
 */
export const cardVersion = ({ options }) => stopOf(options)?.card.since ?? 1;
