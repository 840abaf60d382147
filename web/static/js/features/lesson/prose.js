/** @import { Shown } from "../../state/types.js" */
/** @import { Prose } from "../../state/cards.js" */

import { number, percent } from "../../state/format.js";
import { numbersOf } from "../../state/kernels.js";
import { el } from "../../widgets/dom.js";

const MATHML = "http://www.w3.org/1998/Math/MathML";

/**
 * @param {Prose} node
 * @returns {Node}
 */
export function typeset({ tag, text = "", children = [] }) {
  if (!tag) return document.createTextNode(text);
  if (tag === "figure") return el("b", { "data-quotes": text });
  const element = tag.startsWith("m") ? document.createElementNS(MATHML, tag) : document.createElement(tag);
  element.append(text, ...children.map(typeset));
  // Brackets keep their size, as they do in TeX.
  if (tag === "mo") element.setAttribute("stretchy", "false");
  const [only, ...more] = children.filter((child) => child.tag || child.text);
  if (only?.tag === "math" && more.length === 0) element.classList.add("displayed");
  return element;
}

/**
 * Fills in the numbers that a text quotes from the model.
 * @param {HTMLElement} root
 * @param {Shown | null} shown
 */
export function quoteFigures(root, shown) {
  const figures = shown ? figuresOf(shown) : {};
  for (const quote of root.querySelectorAll("[data-quotes]")) {
    const value = figures[quote.getAttribute("data-quotes") ?? ""] ?? "…";
    const text = typeof value === "number" ? number(value) : value;
    if (quote.textContent !== text) quote.textContent = text;
  }
}

/**
 * @param {Shown} shown
 * @returns {Record<string, string | number | undefined>}
 */
function figuresOf({ scene, picture: { report, train } }) {
  return {
    ...numbersOf(scene.kernel),
    C: scene.C,
    train: percent(report.train.accuracy),
    test: report.test && percent(report.test.accuracy),
    points: train.flags.length,
    wrong: report.train.confusion[0][1] + report.train.confusion[1][0],
    support: report.supportVectors,
    inside: report.atBound,
    margin: report.margin,
  };
}
