/** @import { App } from "../main.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Workbench } from "./workbench.js" */
import { t } from "../core/boot.js";
import { el, fill, find, icon } from "../core/dom.js";
import { namesOf } from "../core/names.js";
import { miniature } from "./miniature.js";
import { countClasses } from "./points.js";
import { PENCIL, startBlank } from "./toolbar.js";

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
  find("#datasets").addEventListener("change", ({ target }) => target !== input && pen.take(null));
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
