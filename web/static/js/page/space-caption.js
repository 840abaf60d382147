/** @import { App } from "../main.js" */
/** @import { Kernel, Picture } from "../core/types.js" */
import { t } from "../core/boot.js";
import { el, fill, find, perFrame } from "../core/dom.js";
import { formula, linearSum, number, percent } from "../core/format.js";
import { liftedNames } from "../space/space-view.js";

/**
 * Says what the 3D view is, and offers a better map when this one fails.
 * @param {App} app
 */
export function mountSpaceCaption(app) {
  const { store } = app;
  const show = perFrame(() => {
    const { picture, shown, options } = store;
    if (!picture || !shown) return;
    const { lift, report } = picture;
    const title = t(`space.${lift.kind}.title`);
    const lifting = liftFormula(picture);
    const what = [
      t(report.definite ? `space.${lift.kind}.caption` : "space.indefinite.caption"),
      shown.scene.standardize && lift.kind === "map" && t("space.standardized"),
    ];
    const caption = what.filter(Boolean).join(" ");
    const plane = lift.hasPlane ? `${t("space.plane")} ${planeEquation(picture)}` : t("space.noPlane");
    find("#space-pane").dataset.kind = lift.kind;
    find("#space-title").textContent = title;
    find("#space-formula").textContent = find("#space-formula").title = lifting;
    fill(
      find("#space-caption"),
      el("span", { id: "plane-equation", class: lift.hasPlane ? "of-model math" : "of-model verdict" }, plane),
      el("span", {}, caption),
    );
    const outcome = lift.hasPlane ? t("describe.plane", { accuracy: percent(report.train.accuracy) }) : "";
    const model = options.model === "hidden" ? "" : `${plane}. ${outcome}`;
    find("#space-description").textContent = `${title}: ${lifting}. ${caption} ${model}`;
  });
  store.on("picture", show);
  store.follow("model", show);
  mountRemedy(app);
}

/** @param {Picture} picture */
function liftFormula({ lift }) {
  if (lift.kind === "height") return "(x, y) ↦ (x, y, f(x, y))";
  if (lift.kind === "projection") return "zᵢ = T(x, y)·eᵢ,  e₃ = w/‖w‖";
  return `T(x, y) = (${lift.formulas?.map(formula).join(", ")})`;
}

/** @param {Picture} picture */
function planeEquation(picture) {
  const { normal, offset } = picture.lift;
  const terms = liftedNames(picture).map((name, axis) => /** @type {[number, string]} */ ([normal[axis], name]));
  return picture.lift.kind === "height" ? "f = 0" : `${linearSum([...terms, [offset, ""]])} = 0`;
}

/** @param {App} app */
function mountRemedy({ store, trainer }) {
  const banner = find("#remedy");
  const applies = () => {
    const { picture, shown, options } = store;
    const failing = picture?.lift.kind === "map" && picture.report.train.accuracy < 0.95;
    // The lesson makes its own suggestions.
    return failing && !store.preview && !("card" in options) && shown?.scene.kernel.name === store.scene.kernel.name;
  };
  store.on(["picture", "options"], () => {
    if (!applies()) banner.hidden = true;
  });
  trainer.watch("remedy", {
    args: () => (applies() ? {} : null),
    /** @param {{kernel: Kernel, C: number, map?: string} | null} remedy */
    onAnswer(remedy) {
      banner.hidden = !remedy || !applies();
      if (!remedy) return;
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
