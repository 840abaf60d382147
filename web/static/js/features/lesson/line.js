/** @import { App } from "../app.js" */
import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { addHandle } from "../../views/flat/handle.js";
import { claimTaps } from "../../views/pointing.js";
import { el } from "../../widgets/dom.js";
import { look } from "../../widgets/look.js";

/** @typedef {{wrong: number, width: number, best: number, won: boolean}} Judgement */

/**
 * The challenge of placing a line by hand. Its two ends are the option `line`.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function lineChallenge({ store, flat, trainer }, signal) {
  const verdict = el("p", { class: "task outcome", role: "status" });
  /** @type {Judgement | null} */
  let judged = null;

  const ends = () => {
    const given = store.option("line");
    if (given) return given;
    const [xmin, xmax, ymin, ymax] = store.picture?.window ?? flat.window;
    return [
      xmin + 0.2 * (xmax - xmin),
      ymin + 0.55 * (ymax - ymin),
      xmin + 0.8 * (xmax - xmin),
      ymin + 0.45 * (ymax - ymin),
    ];
  };
  const endAt = (/** @type {number} */ end) => ends().slice(2 * end, 2 * end + 2);
  /** @type {(end: number, point: number[]) => void} */
  const move = (end, point) => {
    const line = ends().toSpliced(2 * end, 2, ...point);
    if (line[0] !== line[2] || line[1] !== line[3]) store.setOptions({ line });
  };
  for (const end of [0, 1]) {
    const label = t("lesson.line.handle", { end: end + 1 });
    addHandle(flat, { label, position: () => endAt(end), onMove: (point) => move(end, point) }, signal).classList.add(
      "line-handle",
    );
  }
  // A tap fetches the nearer handle, for those who cannot drag.
  claimTaps((_, view, tap) => {
    if (view !== flat || !tap) return false;
    const [x, y] = flat.toData(tap);
    const [first, second] = [0, 1].map(endAt).map((end) => Math.hypot(end[0] - x, end[1] - y));
    move(Number(second < first), [x, y]);
    return true;
  }, signal);

  flat.overlays.add((ctx) => {
    const places = [0, 1].map(endAt).map(([x, y]) => flat.toScreen(x, y));
    const width = ((judged?.width ?? 0) * flat.square.side) / (flat.window[1] - flat.window[0]);
    paintStreet(ctx, flat.square, places, width);
  }, signal);

  const refresh = trainer.watch("line", {
    args: () => ({ line: ends() }),
    /** @param {Judgement} answer */
    onAnswer(answer) {
      judged = answer;
      const { wrong, width, best, won } = answer;
      const key = wrong > 0 ? "lesson.line.wrong" : won ? "lesson.line.won" : "lesson.line.narrow";
      verdict.textContent = t(key, { wrong, width: number(width), best: number(best) });
      verdict.classList.toggle("won", won);
      flat.overlays.redraw();
    },
    signal,
  });
  store.follow("line", flat.overlays.redraw, signal);
  store.follow("line", refresh, signal);
  return verdict;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../../views/flat/paint.js").Square} square
 * @param {number[][]} places Two points of the line, in pixels.
 * @param {number} width The street's, in pixels.
 */
function paintStreet(ctx, { left, top, side }, [[x0, y0], [x1, y1]], width) {
  ctx.beginPath();
  ctx.rect(left, top, side, side);
  ctx.clip();
  ctx.translate(x0, y0);
  ctx.rotate(Math.atan2(y1 - y0, x1 - x0));
  ctx.fillStyle = look().accent;
  ctx.fillRect(-2 * side, -look().scale, 4 * side, 2 * look().scale);
  ctx.globalAlpha = 0.16;
  ctx.fillRect(-2 * side, -width / 2, 4 * side, width);
}
