/** @import { App } from "../app.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Workbench } from "./workbench.js" */

import { t } from "../../state/boot.js";
import { summaryOf } from "../../state/names.js";
import { isStandIn } from "../../state/suited.js";
import { fill, find, onChange, onClick } from "../../widgets/dom.js";
import { notify } from "../../widgets/notices.js";
import { miniature } from "./miniature.js";
import { startBlank } from "./toolbar.js";

/**
 * The user's points in the dataset picker, and a line under it on what they are and how the tool works.
 * @param {App} app
 * @param {Workbench} bench
 * @param {Pen} pen
 */
export function mountThumbnail({ store }, bench, pen) {
  const inLesson = () => "card" in store.options;
  onChange("#datasets", ({ value }) => {
    if (value !== "own") return pen.take(null);
    if (!bench.catchUp()) return startBlank(bench, pen);
    bench.resume();
    if (bench.work?.data.points?.length === 0 || inLesson()) pen.take("add");
  });
  // A card has no Draw button, so the thumbnail brings the tools back.
  onClick(".thumbnail.own input", () => inLesson() && store.scene.data.points && !pen.tool && pen.take("add"));
  const [cell, summary, advice] = [".thumbnail.own", "#own-summary", "#draw-hint"].map((part) => find(part));
  const pencil = find(".thumbnail.own svg", SVGElement);
  const showPoints = () => {
    const points = bench.catchUp()?.data.points ?? [];
    cell.lastElementChild?.replaceWith(points.length > 0 ? miniature(points) : pencil);
  };
  let standsIn = false;
  const showScene = () => {
    const { data } = store.scene;
    summary.textContent = data.points?.length ? summaryOf(data) : "";
    if (standsIn === isStandIn(data)) return;
    standsIn = !standsIn;
    notify("aside", standsIn ? { text: t("own.setAside"), tone: "news" } : null);
  };
  for (const source of [bench, bench.shelf]) source.addEventListener("change", showPoints);
  store.on("scene", showScene);
  pen.addEventListener("change", () => fill(advice, pen.tool && t(`draw.${pen.tool}.hint`)));
  showPoints();
  showScene();
}
