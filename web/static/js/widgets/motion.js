/** Moves numbers smoothly to a target, or at once for those who prefer no motion. */
export class Glide {
  #request = 0;
  #onMove;
  moving = false;

  /**
   * @param {number[]} values
   * @param {() => void} onMove
   */
  constructor(values, onMove) {
    this.values = values;
    this.#onMove = onMove;
  }

  /**
   * @param {number[]} target
   * @param {number} milliseconds
   */
  to(target, milliseconds) {
    cancelAnimationFrame(this.#request);
    const from = this.values;
    const start = performance.now();
    const still = milliseconds === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const step = () => {
      const time = still ? 1 : Math.min(1, (performance.now() - start) / milliseconds);
      const eased = time * time * (3 - 2 * time);
      this.moving = time < 1;
      this.values = this.moving ? target.map((end, i) => from[i] + (end - from[i]) * eased) : target;
      if (this.moving) this.#request = requestAnimationFrame(step);
      this.#onMove();
    };
    step();
  }
}
