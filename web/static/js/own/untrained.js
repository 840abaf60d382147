/** @import { Store } from "../core/store.js" */
import { t } from "../core/boot.js";
import { el, fill, find } from "../core/dom.js";
import { namesOf } from "../core/names.js";
import { countClasses, lacksClass } from "./points.js";

/**
 * While the user's points lack a class, takes the last model off the page and asks for what is missing.
 * @param {Store} store
 */
export function mountUntrained(store) {
  const request = el("p", { id: "class-request", role: "status" });
  find("#flat-pane").append(request);
  find("#space-pane").append(el("p", { id: "space-waiting" }, t("own.waiting")));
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
    if (!store.shown) return;
    store.shown = null;
    store.preview = null;
    store.announce("picture");
  };
  store.on(["scene", "picture"], show);
  show();
}
