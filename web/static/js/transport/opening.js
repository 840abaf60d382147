import { boot } from "../state/boot.js";
import { same } from "../state/same.js";
import { readFrame } from "./frame.js";

/**
 * Shows the picture that the site was written with, if it is of the store's scene and no other has come.
 * @param {import("../state/store.js").Store} store
 * @param {import("./trainer.js").Trainer} trainer
 */
export async function showOpening(store, trainer) {
  for (const { scene, view, frame } of boot.openings ?? []) {
    const fits = () => !store.shown && same(scene, store.scene) && same({ ...view, window: undefined }, store.view);
    if (!fits()) continue;
    const { value } = await readFrame(Uint8Array.from(atob(frame), (byte) => byte.charCodeAt(0)).buffer);
    if (fits()) trainer.relay(value, true);
  }
}
