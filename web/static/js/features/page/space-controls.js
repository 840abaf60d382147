/** @import { App } from "../app.js" */

import { t } from "../../state/boot.js";
import { percent } from "../../state/format.js";
import { find, onChange, onClick, PAUSE, PLAY } from "../../widgets/dom.js";
import { checkRadio, showFill } from "../../widgets/fields.js";

/** The changes of camera that its buttons make. They serve those who cannot drag. */
const TURNS = { "#zoom-in": [0, 0, 1.25], "#zoom-out": [0, 0, 0.8], "#turn": [-30, 0, 1] };

/**
 * The buttons of the 3D view: its camera, its kind, and the lift's play button and scrubber.
 * @param {App} app
 */
export function mountSpaceControls({ store, space }) {
  for (const [button, change] of Object.entries(TURNS)) onClick(button, () => space.turn(change));
  onClick("#reset-view", () => store.setOptions({ cam: undefined }));

  const kind = onChange("#space-tools .segmented", ({ value }) =>
    store.setOptions({ lift: value === "height" ? value : undefined, fold: undefined }),
  );
  store.follow("lift", (value) => checkRadio(kind, value === "height" ? value : "space"));

  const along = onClick("#along", () => {
    store.setOptions(store.option("cam") === "along" ? { cam: undefined } : { cam: "along", rise: undefined });
  });
  store.follow("cam", (value) => along.setAttribute("aria-pressed", String(value === "along")));
  store.on("picture", () => {
    const lift = store.picture?.lift;
    along.toggleAttribute("disabled", !lift?.hasPlane);
    along.textContent = t((lift?.others?.length ?? 0) > 1 ? "space.along.first" : "space.along");
    kind.hidden = !store.picture?.report.definite;
  });

  const scrubber = find("#rise", HTMLInputElement);
  scrubber.addEventListener("input", () => space.scrub(scrubber.valueAsNumber / 100));
  // A hand that lets go near the middle stop meant it.
  scrubber.addEventListener("pointerup", () => space.foldable && Math.abs(space.progress - 1) < 0.08 && space.scrub(1));
  const isMoving = () => space.rise.moving || space.fold.moving;
  const play = onClick("#play", () => (isMoving() ? space.scrub(space.progress) : space.play()));
  store.on("picture", () => scrubber.max !== (space.foldable ? "200" : "100") && space.onRise());
  space.onRise = () => {
    const [{ foldable, progress }, moving] = [space, isMoving()];
    find("#rise-middle").hidden = !foldable;
    find("#rise-end").textContent = t(foldable ? "space.projected" : "space.lifted");
    scrubber.max = foldable ? "200" : "100";
    scrubber.valueAsNumber = 100 * progress;
    scrubber.ariaValueText = progress > 1 ? `${t("space.projected")} ${percent(progress - 1)}` : percent(progress);
    showFill(scrubber);
    play.ariaLabel = play.title = t(moving ? "action.pause" : "space.play");
    play.querySelector("path")?.setAttribute("d", moving ? PAUSE : PLAY);
  };
  space.onRise();
}
