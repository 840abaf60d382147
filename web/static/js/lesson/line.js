/** @import { App } from "../main.js" */
import { t } from "../core/boot.js";
import { el } from "../core/dom.js";
import { number } from "../core/format.js";
import { look } from "../core/look.js";

/** @typedef {{wrong: number, width: number, best: number, won: boolean}} Judgement */

/** @type {Record<string, number[]>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
    const given = store.options.line?.split(",").map(Number) ?? [];
    if (given.length === 4 && given.every(Number.isFinite)) return given;
    const [xmin, xmax, ymin, ymax] = store.picture?.window ?? flat.window;
    return [
      xmin + 0.2 * (xmax - xmin),
      ymin + 0.55 * (ymax - ymin),
      xmin + 0.8 * (xmax - xmin),
      ymin + 0.45 * (ymax - ymin),
    ];
  };
  /** @type {(end: number, pointer: {clientX: number, clientY: number}) => void} */
  const move = (end, pointer) => {
    const line = ends().toSpliced(2 * end, 2, ...flat.toData(pointer));
    if (line[0] !== line[2] || line[1] !== line[3]) store.setOptions({ line: line.join() });
  };
  const handles = [0, 1].map((end) => handle(end, (pointer) => move(end, pointer)));
  flat.element.append(...handles);
  signal.addEventListener("abort", () => {
    for (const element of handles) element.remove();
  });

  /** A tap fetches the nearer handle, for those who cannot drag. @param {MouseEvent} event */
  const fetchNearer = (event) => {
    const [first, second] = handles
      .map(centreOf)
      .map((c) => Math.hypot(c.clientX - event.clientX, c.clientY - event.clientY));
    if (event.target instanceof HTMLCanvasElement) move(Number(second < first), event);
  };
  flat.element.addEventListener("click", fetchNearer, { signal });

  flat.overlays.add((ctx) => {
    const [x0, y0, x1, y1] = ends();
    const places = [flat.toScreen(x0, y0), flat.toScreen(x1, y1)];
    for (const [end, [x, y]] of places.entries()) handles[end].style.translate = `${x}px ${y}px`;
    paintStreet(
      ctx,
      flat.square,
      places,
      ((judged?.width ?? 0) * flat.square.side) / (flat.window[1] - flat.window[0]),
    );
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

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
}

/**
 * @param {number} end
 * @param {(pointer: {clientX: number, clientY: number}) => void} moveTo
 */
function handle(end, moveTo) {
  const element = el("button", {
    type: "button",
    class: "line-handle",
    "aria-label": t("lesson.line.handle", { end: end + 1 }),
  });
  element.addEventListener("pointerdown", (event) => element.setPointerCapture(event.pointerId));
  element.addEventListener("pointermove", (event) => element.hasPointerCapture(event.pointerId) && moveTo(event));
  element.addEventListener("keydown", (event) => {
    if (!(event.key in NUDGES)) return;
    event.preventDefault();
    const [right, down] = NUDGES[event.key].map((unit) => unit * (event.shiftKey ? 20 : 4));
    const { clientX, clientY } = centreOf(element);
    moveTo({ clientX: clientX + right, clientY: clientY + down });
  });
  return element;
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("../flat/paint.js").Square} square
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
