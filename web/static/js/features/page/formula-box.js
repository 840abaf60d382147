/** @import { Refusal } from "../../state/types.js" */
import { el, fill } from "../../widgets/dom.js";

/** A formula is tried once typing has paused for this long. */
const TYPING_PAUSE_MS = 450;

/**
 * Calls back when what is typed in an element is entered, or typing pauses.
 * @param {HTMLElement} element
 * @param {() => void} use
 * @returns {() => void} Forgets typing that has not been used yet.
 */
export function onTyped(element, use) {
  /** @type {number | undefined} */
  let pause;
  element.addEventListener("change", use);
  element.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(use, TYPING_PAUSE_MS);
  });
  return () => clearTimeout(pause);
}

/**
 * Repeats a refused formula with its mistake marked, or else empties the element.
 * @param {HTMLElement} element
 * @param {string | undefined} source
 * @param {Refusal | null} refusal
 */
export function showMistake(element, source, refusal) {
  if (source === undefined || !refusal?.position) return fill(element);
  const characters = [...source];
  const [before, rest] = [characters.slice(0, refusal.position - 1), characters.slice(refusal.position - 1)];
  const [, found = "", after] = rest.join("").match(/^([A-Za-z]+|.)?(.*)/su) ?? [];
  fill(element, before.join(""), el("mark", {}, found || "\u00a0"), after);
}
