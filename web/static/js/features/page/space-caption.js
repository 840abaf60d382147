/** @import { App } from "../app.js" */
/** @import { Kernel, Picture } from "../../state/types.js" */
import { t } from "../../state/boot.js";
import { formula, number, percent } from "../../state/format.js";
import { paced } from "../../views/pacing.js";
import { el, fill, find } from "../../widgets/dom.js";

/**
 * Says what the 3D view is, and offers a better map when this one fails.
 * @param {App} app
 */
export function mountSpaceCaption(app) {
  const { store } = app;
  let [risen, said] = [true, ""];
  const show = paced(store, () => {
    const { picture } = store;
    if (!picture) return;
    const { lift, report, words } = picture;
    const title = t(words.title);
    const lifting = liftFormula(picture);
    const planeShown = store.withModel && risen;
    const sentences = [...words.caption, ...(planeShown && words.plane ? [words.plane] : [])];
    const caption = sentences.map((key) => t(key, { count: words.beyond })).join(" ");
    const missing = !lift.hasPlane ? "space.noPlane" : lift.planes[0].length === 0 && "space.planeOutside";
    const plane = missing ? t(missing) : (lift.equation ?? "");
    const outcome = lift.hasPlane ? t("describe.plane", { accuracy: percent(report.train.accuracy) }) : "";
    const model = store.withModel ? `${outcome} ${plane}` : "";
    fill(find("#space-description"), `${title}: ${lifting}. ${caption} ${model}`);
    // Writing the same words again would lay the pane out again.
    if (said === title + lifting + plane + caption) return;
    said = title + lifting + plane + caption;
    find("#space-pane").dataset.kind = lift.kind;
    fill(find("#space-title"), title);
    fill(Object.assign(find("#space-formula"), { title: lifting }), lifting);
    fill(
      find("#space-caption"),
      plane && el("span", { id: "plane-equation", class: `of-model ${missing ? "verdict" : "math"}` }, plane),
      el("span", {}, caption),
    );
  });
  store.on("picture", show);
  store.follow("model", show);
  store.follow("rise", (rise) => {
    risen = rise > 0.85;
    show();
  });
  mountRemedy(app);
}

/** @param {Picture} picture */
function liftFormula({ lift }) {
  if (lift.kind === "height") return "(x, y) ↦ (x, y, f(x, y))";
  if (lift.kind === "upright") return "(x, y, w·T(x, y) / ‖w‖)";
  if (lift.kind === "projection") return "";
  return `T(x, y) = (${lift.formulas?.map(formula).join(", ")})`;
}

/** @param {App} app */
function mountRemedy({ store, trainer }) {
  const banner = find("#remedy");
  const applies = () => {
    const { picture, shown, options } = store;
    const failing = picture?.lift.kind === "map" && picture.report.train.accuracy < 0.95;
    // The lesson makes its own suggestions.
    return failing && !store.instead && !("card" in options) && shown?.scene.kernel.name === store.scene.kernel.name;
  };
  store.on(["picture", "options"], () => {
    if (!applies()) banner.toggleAttribute("hidden", true);
  });
  trainer.watch("remedy", {
    args: () => (applies() ? {} : null),
    /** @param {{kernel: Kernel, C: number, map?: string} | null} remedy */
    onAnswer(remedy) {
      banner.hidden = !remedy || !applies();
      if (!remedy || !applies()) return;
      const confusion = store.picture?.report.train.confusion ?? [];
      const text = t("remedy.fails", { count: confusion[0][1] + confusion[1][0] });
      const { kernel, C, map } = remedy;
      const label = map
        ? t(C === store.scene.C ? "remedy.map" : "remedy.mapAndC", { name: t(`map.${map}`), C: number(C) })
        : t("remedy.rbf", { sigma: number(kernel.sigma), C: number(C) });
      fill(
        banner,
        text,
        el("button", { type: "button", class: "button", onclick: () => store.setScene({ kernel, C }) }, label),
      );
    },
  });
}
