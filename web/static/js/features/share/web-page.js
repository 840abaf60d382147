import { travelling } from "../../state/scene-file.js";

/**
 * Asks for the one file that opens on what is on the screen.
 * @param {Pick<import("../app.js").App, "store" | "transport">} app
 */
export function webPage({ store, transport }) {
  const state = travelling({ scene: store.accepted, options: store.options });
  return transport.call("export", { format: "html" }, JSON.stringify(state));
}
