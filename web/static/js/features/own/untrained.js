/** @import { Store } from "../../state/store.js" */
/** @import { Pen } from "./pen.js" */
import { t } from "../../state/boot.js";
import { summaryOf } from "../../state/names.js";
import { classOf, countClasses } from "../../state/points.js";
import { isUnfinished } from "../../state/suited.js";
import { el, fill, find } from "../../widgets/dom.js";

/**
 * While the user's points are too few, takes the last model off the page and asks for what is missing.
 * @param {Store} store
 * @param {Pen} pen
 */
export function mountUntrained(store, pen) {
  const request = find("#class-request");
  const root = document.documentElement;
  let missing = -1;
  const drop = el(
    "button",
    { type: "button", class: "button small", onclick: () => pen.dropClass(missing) },
    t("draw.dropClass"),
  );

  const show = () => {
    const { data } = store.scene;
    if (!data.points || !isUnfinished(store.scene)) {
      fill(request);
      // What the last model left in the page stays hidden until a new one replaces it.
      if (store.shown) delete root.dataset.untrained;
      return;
    }
    const { classes } = pen;
    missing = countClasses(data).indexOf(0);
    const need = data.points.length === 0 ? "own.needBoth" : classes.length > 2 ? "own.needEach" : "own.needOther";
    const text = classes.length === 0 ? t("own.needPoints") : t(need, { name: classes[missing] });
    const spare = classes.length > 2 && !data.test?.some((point) => classOf(point) === missing);
    if (request.firstChild?.textContent !== text || request.contains(drop) !== spare)
      fill(request, text, spare && drop);
    root.dataset.untrained = "";
    find("#flat-description").textContent = `${t("dataset.own")}: ${summaryOf(data)}`;
    for (const part of ["#space-description", "#space-waiting"])
      find(part).textContent = t(classes.length === 0 ? "own.waiting.points" : "own.waiting");
  };
  store.on(["scene", "picture"], show);
  show();
}
