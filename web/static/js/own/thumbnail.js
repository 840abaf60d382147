/** @import { App } from "../main.js" */
/** @import { Vec3 } from "../core/types.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Workbench } from "./workbench.js" */
import { t } from "../core/boot.js";
import { el, fill, find, icon } from "../core/dom.js";
import { namesOf } from "../core/names.js";
import { countClasses, frameOf } from "./points.js";
import { PENCIL, startBlank } from "./toolbar.js";

const MOST_DOTS = 250;

/**
 * The user's points in the dataset picker, and a line under it on what they are and how the tool works.
 * @param {App} app
 * @param {Workbench} bench
 * @param {Pen} pen
 */
export function mountThumbnail({ store }, bench, pen) {
  const onchange = () => {
    if (!bench.work) return startBlank(bench, pen);
    bench.resume();
    if (bench.work.data.points?.length === 0) pen.take("add");
  };
  const input = el("input", { type: "radio", name: "data", value: "own", "aria-label": t("dataset.own"), onchange });
  const cell = el("label", { class: "thumbnail own", title: t("dataset.own") }, input, icon(PENCIL));
  find("#datasets").append(cell);
  const [summary, advice] = [
    el("p", { id: "own-summary", class: "hint" }),
    el("p", { id: "draw-hint", class: "hint" }),
  ];
  find("#data-params").after(summary, advice);

  const showPoints = () => {
    const points = bench.work?.data.points ?? [];
    cell.lastChild?.replaceWith(points.length > 0 ? miniature(points) : icon(PENCIL));
  };
  const showScene = () => {
    const { data } = store.scene;
    input.checked = data.points !== undefined;
    if (data.points) find("#data-name").textContent = t("dataset.own");
    const counts = data.points?.length && countClasses(data.points);
    summary.textContent = counts ? t("own.summary", { ...namesOf(data), ...counts }) : "";
  };
  bench.addEventListener("change", showPoints);
  store.on("scene", showScene);
  pen.addEventListener("change", () => fill(advice, pen.tool && t(`draw.${pen.tool}.hint`)));
  showPoints();
  showScene();
}

/** @param {Vec3[]} points */
function miniature(points) {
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
  for (const label of [-1, 1]) {
    const dots = sample
      .filter((point) => point[2] === label)
      .map(
        ([x, y]) =>
          `M${Math.round((116 * (x - xmin)) / (xmax - xmin))} ${Math.round((116 * (ymax - y)) / (ymax - ymin))}h0`,
      );
    const path = svg.appendChild(document.createElementNS(namespace, "path"));
    path.setAttribute("class", label > 0 ? "positive" : "negative");
    path.setAttribute("d", dots.join(""));
  }
  return svg;
}
