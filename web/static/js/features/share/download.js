import { el } from "../../widgets/dom.js";

/** Long enough for any browser to have started saving. */
const KEEP_MS = 60000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
