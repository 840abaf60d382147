/** @import { Prose } from "../../state/cards.js" */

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
