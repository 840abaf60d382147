/** @import { Store } from "../../state/store.js" */
import { t } from "../../state/boot.js";
import { namesOf } from "../../state/names.js";
import { countClasses, lacksClass } from "../../state/points.js";
import { fill, find } from "../../widgets/dom.js";

/**
 * While the user's points lack a class, takes the last model off the page and asks for what is missing.
 * @param {Store} store
 */
export function mountUntrained(store) {
  const request = find("#class-request");
  const root = document.documentElement;

  const show = () => {
    const { data } = store.scene;
    if (!data.points || !lacksClass(data)) {
      fill(request);
      // What the last model left in the page stays hidden until a new one replaces it.
      if (store.shown) delete root.dataset.untrained;
      return;
    }
    const names = namesOf(data);
    const counts = countClasses(data.points);
    const name = counts.positives > 0 ? names.negative : names.positive;
    const text = data.points.length > 0 ? t("own.needOther", { name }) : t("own.needBoth");
    if (request.textContent !== text) request.textContent = text;
    root.dataset.untrained = "";
    find("#flat-description").textContent = t("describe.data", { dataset: t("dataset.own"), ...counts, ...names });
    find("#space-description").textContent = t("own.waiting");
  };
  store.on(["scene", "picture"], show);
  show();
}
