/** @import { Store } from "../../state/store.js" */
/** @import { Bounds, Marks, Picture, Ruler } from "../../state/types.js" */

import { ticks } from "../../state/format.js";
import { readWindow } from "../../state/link.js";
import { machineOf } from "../../state/machines.js";
import { classOf, frameOf } from "../../state/points.js";
import { same } from "../../state/same.js";
import { isUnfinished } from "../../state/suited.js";
import { UNLABELLED } from "../../widgets/look.js";

/**
 * The user's points as they are just now, when the server has yet to draw them or cannot. The last picture stays
 * under them for as long as they are an edit of its points.
 * @param {Store} store
 * @returns {{window: Bounds, rulers: Ruler[], train: Marks, picture: Picture | null} | null}
 */
export function sketchOf({ scene, shown, options, picture }) {
  const { points } = scene.data;
  if (!points || same(points, shown?.scene.data.points)) return null;
  const window = frameOf(points, scene.standardize || machineOf(scene).task === "regress", readWindow(options.window));
  const under = !isUnfinished(scene) && same(window, picture?.window) ? picture : null;
  // Points that the hand has not touched keep their rings and crosses, which would otherwise flicker.
  const known = new Map(shown?.scene.data.points?.map((point, i) => [point, under?.train.flags[i]]));
  const [xmin, xmax, ymin, ymax] = window;
  const [at, flags, classes] = [2, 1, 1].map((each) => new Float32Array(each * points.length));
  const train = { at, flags, classes };
  const labelled = /classify|describe/.test(machineOf(scene).task);
  points.forEach((point, i) => {
    train.at[2 * i] = (point[0] - xmin) / (xmax - xmin);
    train.at[2 * i + 1] = (point[1] - ymin) / (ymax - ymin);
    train.flags[i] = known.get(point) ?? 0;
    classes[i] = labelled && point.length > 2 ? classOf(point) : UNLABELLED;
  });
  const rulers = under?.rulers ?? [{ ticks: ticks(xmin, xmax, 8) }, { ticks: ticks(ymin, ymax, 8) }];
  return { window, rulers, train, picture: under };
}
