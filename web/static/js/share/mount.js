/** @import { App } from "../main.js" */
import { t } from "../core/boot.js";
import { addAction } from "../page/dialog.js";
import { mountEmbed } from "./embed.js";
import { openExport } from "./export-dialog.js";
import { openShare } from "./share-dialog.js";

/**
 * Links, embeds, scene files and exports.
 * @param {App} app
 */
export function mountSharing(app) {
  addAction("share", t("share.title"), () => openShare(app));
  addAction("export", t("export.title"), () => openExport(app));
  mountEmbed(app.store);
}
