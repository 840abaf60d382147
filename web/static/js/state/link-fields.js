/** A link that cannot be opened. */
export class LinkError extends Error {
  /**
   * @param {string} key Of the catalogue.
   * @param {Record<string, number>} [values] What fills its gaps.
   */
  constructor(key, values) {
    super(key);
    this.values = values;
  }
}

/** @param {Record<string, unknown>} fields */
export function pairs(fields) {
  const entries = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  // Commas and semicolons are legal as they are, and keep a link short and readable.
  return new URLSearchParams(entries).toString().replaceAll("+", "%20").replaceAll("%2C", ",").replaceAll("%3B", ";");
}
