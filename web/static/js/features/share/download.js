import { el, fill } from "../../widgets/dom.js";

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

/**
 * Makes a button save what the service answers, under the name that it gives.
 * A download outlives its dialog, since a large model can take a while.
 * @param {Element} button
 * @param {() => Promise<Response>} ask
 * @param {HTMLElement} problem Shows a failure.
 */
export function offerDownload(button, ask, problem) {
  button.addEventListener("click", async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    try {
      const response = await ask();
      const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
      download(await response.blob(), name ?? "kernelscope");
    } catch (error) {
      fill(problem, /** @type {Error} */ (error).message);
    }
    button.ariaBusy = "false";
  });
}
