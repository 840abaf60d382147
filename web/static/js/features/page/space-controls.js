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
    store.setOptions({ lift: value === "height" ? value : undefined }),
  );
  store.follow("lift", (value) => checkRadio(kind, value ?? "space"));

  const along = onClick("#along", () => {
    store.setOptions(store.option("cam") === "along" ? { cam: undefined } : { cam: "along", rise: undefined });
  });
  store.follow("cam", (value) => along.setAttribute("aria-pressed", String(value === "along")));
  store.on("picture", () => {
    along.toggleAttribute("disabled", !store.picture?.lift.hasPlane);
    kind.hidden = !store.picture?.report.definite;
  });

  const scrubber = find("#rise", HTMLInputElement);
  scrubber.addEventListener("input", () => space.scrub(scrubber.valueAsNumber / 100));
  const play = onClick("#play", () => (space.rise.moving ? space.scrub(space.rise.values[0]) : space.play()));
  space.onRise = () => {
    const { values, moving } = space.rise;
    scrubber.valueAsNumber = 100 * values[0];
    scrubber.ariaValueText = percent(values[0]);
    showFill(scrubber);
    play.ariaLabel = play.title = t(moving ? "action.pause" : "space.play");
    play.querySelector("path")?.setAttribute("d", moving ? PAUSE : PLAY);
  };
  space.onRise();
}
