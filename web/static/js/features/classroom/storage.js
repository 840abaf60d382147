/** A value that outlives a reload. Where the browser forbids storage, it lasts as long as the page. */
export class Kept {
  #key;
  #area;
  /** @type {any} */
  #value = null;

  /**
   * @param {string} name
   * @param {"sessionStorage" | "localStorage"} [area] The first belongs to one tab.
   */
  constructor(name, area = "sessionStorage") {
    this.#key = `kernelscope.${name}`;
    this.#area = area;
    try {
      this.#value = JSON.parse(window[area].getItem(this.#key) ?? "null");
    } catch {
      // Nothing was kept.
    }
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    this.#value = value;
    try {
      if (value === null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, JSON.stringify(value));
    } catch {
      // The value is still held here.
    }
  }
}
