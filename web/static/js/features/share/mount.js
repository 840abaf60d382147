/** @import { App } from "../app.js" */
import { boot } from "../../state/boot.js";
import { onClick } from "../../widgets/dom.js";
import { mountEmbed } from "./embed.js";
import { openExport } from "./export-dialog.js";
import { openShare } from "./share-dialog.js";

/**
 * Links, embeds, scene files and exports.
 * @param {App} app
 */
export function mountSharing(app) {
  mountEmbed(app.store);
  if (boot.edition === "file") return;
  onClick("#share", () => openShare(app));
  onClick("#export", () => openExport(app));
}
