/** @import { App } from "../app.js" */
import { onClick } from "../../widgets/dom.js";
import { mountEmbed } from "./embed.js";
import { openExport } from "./export-dialog.js";
import { openShare } from "./share-dialog.js";

/**
 * Links, embeds, scene files and exports.
 * @param {App} app
 */
export function mountSharing(app) {
  onClick("#share", () => openShare(app));
  onClick("#export", () => openExport(app));
  mountEmbed(app.store);
}
