/** @import { App } from "../main.js" */
/** @import { Bounds, Data, Level, Report } from "../core/types.js" */
/** @import { Settings } from "./settings.js" */
import { boot, t } from "../core/boot.js";
import { el, fill, find, iconButton } from "../core/dom.js";
import { look } from "../core/look.js";
import { same } from "../core/store.js";
import { strokeLines } from "../flat/paint.js";
import { CLOSE } from "../page/notices.js";
import { readSettings } from "./settings.js";
import { describeSettings, figuresOf } from "./words.js";

/** @typedef {{window: Bounds, report: Report, boundary: Level, undefined: Float32Array[]}} Sketch */

/** Dash and dot, in line widths: neither the boundary's solid line nor the margins' dashes. */
const DASH = [4, 1.4, 1, 1.4];

/**
 * Keeps the model of the option `pin` on the 2D picture. Its settings are pinned, and are trained on whatever data is
 * shown, so that the two boundaries can always be compared.
 * @param {App} app
 */
export function mountPin({ store, trainer, flat }) {
  const [title, figures] = [el("span", { class: "pin-title" }), el("dl", { class: "pairs" })];
  const unpin = iconButton(CLOSE, t("compare.unpin"), () => store.setOptions({ pin: undefined }));
  const row = el("div", { id: "pinned", class: "of-model", hidden: true }, el("div", {}, title, figures), unpin);
  find("#figures").after(row);

  /** @type {Settings | null} */
  let pinned = null;
  /** @type {{data: Data, sketch: Sketch} | null} */
  let known = null;
  let refusal = "";
  /** Counts the pins, so that one which comes back is asked about again. */
  let pins = 0;
  const current = () => {
    const fits = same(known?.data, store.shown?.scene.data) && same(known?.sketch.window, store.picture?.window);
    return fits ? known?.sketch : undefined;
  };

  const show = () => {
    row.hidden = !pinned || store.options.model === "hidden";
    row.ariaBusy = String(!refusal && !current());
    if (!pinned) return;
    const report = known?.sketch.report;
    fill(
      title,
      el("i", { class: "pin-line" }),
      el("b", {}, t("compare.pinned")),
      report && el("span", {}, describeSettings(pinned)),
      refusal && el("span", { class: "verdict" }, refusal),
      !report && !refusal && t("status.working"),
      report && !report.converged && el("span", { class: "verdict" }, t("tune.unconverged")),
      known?.sketch.boundary.lines.length === 0 && el("span", {}, t("compare.noBoundary")),
    );
    fill(figures, ...(report ? figuresOf(report) : []));
  };

  flat.underlays.add((ctx) => {
    const lines = store.options.model === "hidden" ? undefined : current()?.boundary.lines;
    if (!lines) return;
    const { surface, accent, scale } = look();
    strokeLines(ctx, flat.square, lines, { colour: surface, width: 5 * scale });
    strokeLines(ctx, flat.square, lines, { colour: accent, width: 2.6 * scale, dash: DASH });
  });

  /** @type {(answer: typeof known, message?: string) => void} */
  const learn = (answer, message = "") => {
    [known, refusal] = [answer, message];
    show();
    flat.underlays.redraw();
  };
  const ask = trainer.watch("pinned", {
    args: () => pinned,
    dependsOn: ({ scene, picture }) => [pins, scene.data, picture.window],
    onAnswer: (/** @type {Sketch} */ sketch, { scene, args }) => {
      if (same(args, pinned)) learn({ data: scene.data, sketch });
    },
    onRefusal: ({ message }) => learn(null, message),
  });
  store.follow("pin", (text) => {
    pinned = text ? readSettings(text, boot.tables) : null;
    pins++;
    learn(null);
    ask();
  });
  store.on("picture", () => pinned && show());
  store.follow("model", show);
}
