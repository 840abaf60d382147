import { inLanguage, t } from "../../state/boot.js";
import { familyOf } from "../../state/kernels.js";
import { machineOf } from "../../state/machines.js";
import { namingControl } from "../../state/names.js";
import { bordersOf, strokeLines } from "../../views/flat/paint.js";
import { el, fill, find, onClick } from "../../widgets/dom.js";
import { figuresOf } from "../../widgets/figures.js";
import { look } from "../../widgets/look.js";

/** Dash and dot, in line widths: neither the boundary's solid line nor the margins' dashes. */
const DASH = [4, 1.4, 1, 1.4];

/**
 * Labels a model that is shown instead of the scene's, and draws and labels one that is pinned beside it.
 * @param {import("../app.js").App} app
 */
export function mountOthers({ store, flat }) {
  const row = find("#pinned");
  onClick("#pinned button", () => store.setOptions({ pin: undefined }));
  const show = () => {
    for (const label of document.querySelectorAll(".other-label")) fill(label, labelOf(store));

    const { picture, refusal } = store.beside ?? {};
    row.hidden = !store.wanted.beside;
    row.ariaBusy = String(!store.beside);
    // The last words stay, faded, while the pin is trained on new data.
    if (!store.beside) return;
    fill(
      find("#pin-words"),
      picture?.origin && el("span", {}, inLanguage(picture.origin.label)),
      refusal && el("span", { class: "verdict" }, namingControl(refusal)),
      picture?.report.converged === false && el("span", { class: "verdict" }, t("tune.unconverged")),
      picture && bordersOf(picture).length === 0 && el("span", {}, t("compare.noBoundary")),
    );
    fill(find("#pinned .pairs"), ...figuresOf(picture?.figures ?? []));
  };
  store.on(["picture", "options", "status"], show);
  store.follow("pin", () => {
    fill(find("#pin-words"), t("status.working"));
    fill(find("#pinned .pairs"));
    show();
  });

  flat.underlays.add((ctx) => {
    const lines = store.beside?.picture ? bordersOf(store.beside.picture) : [];
    const { surface, accent, scale } = look();
    strokeLines(ctx, flat.square, lines, { colour: surface, width: 5 * scale });
    strokeLines(ctx, flat.square, lines, { colour: accent, width: 2.6 * scale, dash: DASH });
  });
}

/** @param {import("../../state/store.js").Store} store What the pictures are of, if the controls do not say. */
function labelOf({ picture, shown, scene, status }) {
  if (picture?.origin) return inLanguage(picture.origin.label);
  if (!shown || status !== "refused") return null;
  const [model, kernel] = [machineOf(shown.scene), familyOf(shown.scene.kernel.name)];
  if (model === machineOf(scene) && kernel?.name === scene.kernel.name) return null;
  return t("status.instead", { model: inLanguage(model.title), kernel: kernel ? inLanguage(kernel.title) : "" });
}
