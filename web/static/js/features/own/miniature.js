/** @import { Row } from "../../state/types.js" */
import { boot } from "../../state/boot.js";
import { classOf, frameOf } from "../../state/points.js";

const MOST_DOTS = 250;

/**
 * A small picture of some points, for a thumbnail.
 * @param {Row[]} points
 */
export function miniature(points) {
  const [xmin, xmax, ymin, ymax] = frameOf(points, true);
  const count = Math.min(points.length, MOST_DOTS);
  // Multiples of the golden ratio fall in step with no pattern in a file's order.
  const sample =
    count < points.length
      ? Array.from({ length: count }, (_, i) => points[Math.floor(((i * 0.618034) % 1) * points.length)])
      : points;
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "-4 -4 124 124");
  svg.setAttribute("aria-hidden", "true");
  for (const place of new Set(sample.map(classOf).sort())) {
    const dots = sample
      .filter((point) => classOf(point) === place)
      .map(
        ([x, y]) =>
          `M${Math.round((116 * (x - xmin)) / (xmax - xmin))} ${Math.round((116 * (ymax - y)) / (ymax - ymin))}h0`,
      );
    const path = svg.appendChild(document.createElementNS(namespace, "path"));
    path.setAttribute("stroke", `var(--${boot.tables.classes.at(points[0].length === 2 ? -1 : place)?.colour})`);
    path.setAttribute("d", dots.join(""));
  }
  return svg;
}
