/** @import { App } from "../app.js" */
import { boot, t } from "../../state/boot.js";
import { notify } from "../../widgets/notices.js";
import { mountEarlier } from "./earlier.js";
import { mountIntake } from "./intake.js";
import { Pen } from "./pen.js";
import { mountScaleNote } from "./scale-note.js";
import { mountSurface } from "./surface.js";
import { mountTestData } from "./test-data.js";
import { mountThumbnail } from "./thumbnail.js";
import { mountToolbar } from "./toolbar.js";
import { mountUntrained } from "./untrained.js";
import { Workbench } from "./workbench.js";

/**
 * Drawing points and importing them.
 * @param {App} app
 */
export function mountOwnData(app) {
  const bench = new Workbench(app);
  const pen = new Pen(app, bench);
  addEventListener("storage", () => bench.shelf.announce());
  addEventListener("pagehide", () => bench.finish());
  bench.addEventListener("change", () => notify("own", null));
  mountToolbar(app, bench, pen);
  mountSurface(app.flat, pen);
  mountThumbnail(app, bench, pen);
  mountTestData(app, bench);
  mountEarlier(app.store, bench);
  mountScaleNote(app.store);
  mountUntrained(app.store, pen);
  if (boot.edition !== "file") mountIntake(app, bench, pen);
  if (bench.displaced && parent === self) {
    const action = { label: t("own.bringBack"), run: () => bench.undo() };
    notify("own", { text: t("own.displaced"), tone: "news", action });
  }
  return bench;
}
