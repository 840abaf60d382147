/** @import { App } from "../main.js" */
import { t } from "../core/boot.js";
import { el, fill, find, iconButton } from "../core/dom.js";
import { percent } from "../core/format.js";
import { segmented, showFill } from "./fields.js";

export const PLAY = "M6.5 4v12l10-6z";
export const PAUSE = "M7 4.5v11M13 4.5v11";

/** Icons and the changes of camera that they make. They serve those who cannot drag. */
const TURNS = /** @type {const} */ ([
  ["space.zoomIn", "M10 5v10M5 10h10", [0, 0, 1.25]],
  ["space.zoomOut", "M5 10h10", [0, 0, 0.8]],
  ["space.turn", "M16.5 11c1.5-3-3-4.5-6.5-4.5S3 7.7 3 9.5 6 13 11 13M9 10.5l2.5 2.5L9 15.5", [-30, 0, 1]],
]);
const RESET = "M3.5 9.5L10 4l6.5 5.5M5.5 8.5V16h9V8.5";

/**
 * The buttons of the 3D view: its camera, its kind, and the lift's play button and scrubber.
 * @param {App} app
 */
export function mountSpaceControls({ store, space }) {
  fill(
    find("#camera-tools"),
    ...TURNS.map(([key, path, change]) => iconButton(path, t(key), () => space.turn([...change]))),
    iconButton(RESET, t("space.reset"), () => store.setOptions({ cam: undefined })),
  );

  const kind = segmented(t("space.kind"), { space: t("space.kind.space"), height: t("space.kind.height") }, (value) => {
    store.setOptions({ lift: value === "height" ? value : undefined });
  });
  fill(find("#space-tools"), kind.element);
  store.follow("lift", (value) => kind.show(value === "height" ? value : "space"));

  const along = el("button", { type: "button", id: "along", class: "button" }, t("space.along"));
  along.addEventListener("click", () => {
    store.setOptions(store.options.cam === "along" ? { cam: undefined } : { cam: "along", rise: undefined });
  });
  store.follow("cam", (value) => along.setAttribute("aria-pressed", String(value === "along")));
  store.on("picture", () => {
    along.disabled = !store.picture?.lift.hasPlane;
    kind.element.hidden = !store.picture?.report.definite;
  });

  const scrubber = el("input", { type: "range", id: "rise", min: 0, max: 100, "aria-label": t("space.rise") });
  scrubber.addEventListener("input", () => space.scrub(scrubber.valueAsNumber / 100));
  const play = iconButton(PLAY, t("space.play"), () =>
    space.rise.moving ? space.scrub(space.rise.values[0]) : space.play(),
  );
  play.id = "play";
  space.onRise = () => {
    const { values, moving } = space.rise;
    scrubber.valueAsNumber = 100 * values[0];
    scrubber.ariaValueText = percent(values[0]);
    showFill(scrubber);
    play.ariaLabel = play.title = t(moving ? "action.pause" : "space.play");
    play.querySelector("path")?.setAttribute("d", moving ? PAUSE : PLAY);
  };
  space.onRise();
  const lifting = el(
    "div",
    { id: "lifting" },
    play,
    el("span", {}, t("space.flat")),
    scrubber,
    el("span", {}, t("space.lifted")),
  );
  fill(find("#lift-controls"), lifting, along);
}
