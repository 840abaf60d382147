/**
 * Drawing functions that features add to a view.
 * @template {unknown[]} Args
 */
export class Layers {
  /** @type {Set<(ctx: CanvasRenderingContext2D, ...args: Args) => void>} */
  #painters = new Set();

  /** @param {() => void} redraw Call it when what a painter draws has changed. */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /**
   * @param {(ctx: CanvasRenderingContext2D, ...args: Args) => void} paint
   * @param {AbortSignal} [signal] Removes it again.
   */
  add(paint, signal) {
    if (signal?.aborted) return;
    this.#painters.add(paint);
    signal?.addEventListener("abort", () => {
      this.#painters.delete(paint);
      this.redraw();
    });
    this.redraw();
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Args} args
   */
  paint(ctx, ...args) {
    for (const paint of this.#painters) {
      ctx.save();
      paint(ctx, ...args);
      ctx.restore();
    }
  }
}

/**
 * The index of the point nearest to a pointer, or −1 if none is within reach of it.
 * @param {MouseEvent} event
 * @param {Element} element What the screen places are relative to.
 * @param {number} count
 * @param {(index: number) => number[]} placeOf
 */
export function nearestTo(event, element, count, placeOf) {
  const box = element.getBoundingClientRect();
  let reach = "pointerType" in event && event.pointerType === "touch" ? 24 : 14;
  let nearest = -1;
  for (let i = 0; i < count; i++) {
    const [x, y] = placeOf(i);
    const distance = Math.hypot(x + box.left - event.clientX, y + box.top - event.clientY);
    if (distance < reach) [nearest, reach] = [i, distance];
  }
  return nearest;
}
