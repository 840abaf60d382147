import { t } from "../../state/boot.js";
import { noteOn } from "../../state/names.js";
import { writeSettings } from "../../state/settings.js";
import { el, fill, icon } from "../../widgets/dom.js";
import { segmented } from "../../widgets/fields.js";
import { confusionTable } from "./confusion.js";
import { kernelGallery } from "./gallery.js";

const PIN = "M7 3h6M8 3v5l-3 4h10l-3-4V3M10 12v5";

/** @type {import("../app.js").OpenPanel} */
export function open(root, app, signal) {
  const { store } = app;
  const onScreen = () => store.shown && writeSettings(store.shown.scene);
  const onclick = () =>
    store.setOptions({ pin: store.options.pin === onScreen() ? undefined : (onScreen() ?? undefined) });
  const pin = el(
    "button",
    { type: "button", class: "button small", title: t("compare.pin.hint"), onclick },
    icon(PIN),
    t("compare.pin"),
  );
  const show = () => {
    pin.ariaPressed = String(store.options.pin === onScreen());
  };
  store.on(["options", "picture"], show, signal);
  show();

  const { lead, cards } = kernelGallery(app, signal);
  // A panel with no room for both halves shows one at a time.
  const halves = { kernels: t("compare.kernels"), mistakes: t("compare.mistakes") };
  const half = segmented(t("compare.half"), halves, (value) => comparison.setAttribute("data-half", value));
  half.show("kernels");
  const comparison = el(
    "div",
    { class: "comparison", "data-half": "kernels" },
    el("div", { class: "gallery-head" }, lead, half.element, pin),
    el("div", { class: "gallery" }, cards, el("p", { class: "hint" }, noteOn("tanh"))),
    confusionTable(store, signal),
  );
  fill(root, comparison);
}
