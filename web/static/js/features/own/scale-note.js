/** @import { Store } from "../../state/store.js" */
import { find } from "../../widgets/dom.js";

/** How many times wider one column must be for the points to look like a stripe. */
const LOPSIDED = 20;

/**
 * Says why the points form a stripe, when columns of unlike ranges are not standardised.
 * @param {Store} store
 */
export function mountScaleNote(store) {
  const note = find("#scale-note");
  store.on("picture", () => {
    // Axes that are held still, as for drawing, need not share a scale.
    const { shown, options } = store;
    note.hidden = !shown || shown.scene.standardize || Boolean(options.window) || !isStripe(shown.picture.train.at);
  });
}

/** @param {ArrayLike<number>} at The points' x and y in turn, as fractions of the axes. */
function isStripe(at) {
  const spans = [0, 1].map((axis) => {
    let [low, high] = [Infinity, -Infinity];
    for (let i = axis; i < at.length; i += 2) [low, high] = [Math.min(low, at[i]), Math.max(high, at[i])];
    return high - low;
  });
  // A constant column has no range to squeeze.
  return Math.min(...spans) > 0 && Math.max(...spans) > LOPSIDED * Math.min(...spans);
}
