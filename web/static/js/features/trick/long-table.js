import { el, perFrame } from "../../widgets/dom.js";

/** Rows that are kept ready beyond each end of the view, so that Tab always has one to go to. */
const SPARE = 3;

/** @typedef {{element: HTMLTableRowElement, show(): void}} Line */

/** A table of any length, which builds only the rows that are in sight. Every row is as high as the head. */
export class LongTable {
  head = el("tr", { "aria-rowindex": 1 });
  /** @type {number[]} What the rows are of, from the top. */
  order = [];
  #body = el("tbody");
  #table;
  #build;
  /** @type {Map<number, Line>} */
  #lines = new Map();

  /**
   * @param {string} label
   * @param {(index: number) => Line} build
   * @param {AbortSignal} signal
   */
  constructor(label, build, signal) {
    this.#build = build;
    this.#table = el("table", { "aria-label": label }, el("thead", {}, this.head), this.#body);
    this.redraw = perFrame(() => this.#draw());
    this.element = el("div", { class: "long-table", onscroll: this.redraw }, this.#table);
    const sizes = new ResizeObserver(this.redraw);
    sizes.observe(this.element);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  /** Builds every row afresh. */
  reset() {
    for (const { element } of this.#lines.values()) element.remove();
    this.#lines.clear();
    this.redraw();
  }

  /** @param {number} index Scrolls as little as brings its row into sight. */
  reveal(index) {
    const [rank, height, { element }] = [this.order.indexOf(index), this.#rowHeight, this];
    if (rank < 0) return;
    this.#draw();
    element.scrollTop = Math.min(
      rank * height,
      Math.max(element.scrollTop, (rank + 2) * height - element.clientHeight),
    );
  }

  get #rowHeight() {
    return this.head.getBoundingClientRect().height;
  }

  #draw() {
    const [height, { order }, { scrollTop, clientHeight }] = [this.#rowHeight, this, this.element];
    if (!height) return;
    const count = Math.ceil(clientHeight / height) + 2 * SPARE;
    const first = Math.max(0, Math.min(order.length - count, Math.floor(scrollTop / height) - SPARE));
    const wanted = order.slice(first, first + count);
    const focused = document.activeElement;
    for (const [index, { element }] of this.#lines) {
      if (wanted.includes(index)) continue;
      this.#lines.delete(index);
      element.remove();
    }
    wanted.forEach((index, k) => {
      const line = this.#lines.get(index) ?? this.#build(index);
      this.#lines.set(index, line);
      if (this.#body.children[k] !== line.element)
        this.#body.insertBefore(line.element, this.#body.children[k] ?? null);
      line.element.ariaRowIndex = String(first + k + 2);
      line.show();
    });
    // A row that moves loses the focus.
    if (focused instanceof HTMLElement && this.#body.contains(focused)) focused.focus({ preventScroll: true });
    this.#table.ariaRowCount = String(order.length + 1);
    this.#body.style.setProperty("--above", `${first * height}px`);
    this.#body.style.setProperty("--below", `${(order.length - first - wanted.length) * height}px`);
  }
}
