import { t } from "../../state/boot.js";
import { writeSettings } from "../../state/settings.js";
import { el, fill, icon } from "../../widgets/dom.js";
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
  const gallery = el("div", { class: "gallery" }, el("div", { class: "gallery-head" }, lead, pin), cards);
  fill(root, el("div", { class: "comparison" }, gallery, confusionTable(store, signal)));
}
