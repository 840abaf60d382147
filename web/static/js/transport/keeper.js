import { manifest, siteRoot } from "../state/parts.js";

/**
 * Has offline.js keep the site on this device, where the browser allows that.
 * @param {string} part One that has just been downloaded.
 */
export async function keepOffline(part) {
  if (!siteRoot) return;
  try {
    // Any sooner, it would download the engine a second time.
    if (part === "engine") await navigator.serviceWorker.register(`${siteRoot}offline.js`);
    // A part may have come before there was anyone to keep it.
    (await navigator.serviceWorker.ready).active?.postMessage(manifest.parts?.[part].path);
  } catch {
    // Plain HTTP and some frames have no service workers. The site then needs the network.
  }
}
