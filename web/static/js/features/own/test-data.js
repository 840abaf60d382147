/** @import { App } from "../app.js" */
/** @import { Data } from "../../state/types.js" */
/** @import { Workbench } from "./workbench.js" */
import { t } from "../../state/boot.js";
import { el, fill, find } from "../../widgets/dom.js";
import { notify } from "../../widgets/notices.js";
import { asOwn } from "./source.js";
import { offerUndo } from "./undo-notice.js";

const PERCENTS = [0, 10, 20, 25, 30, 40, 50];
/** The choice of the test points that the data came with. */
const GIVEN = "given";

/** @type {WeakMap<Data, {whole: Data, percent: number}>} What each split was made from, which has the points' first order. */
const splits = new WeakMap();

/** @param {Data} data The same as it was before a share was held out. */
export const unsplit = (data) => splits.get(data)?.whole ?? data;

/**
 * The choice of how many of the user's points, or of a survey's, are held out for testing.
 * @param {App} app
 * @param {Workbench} bench
 */
export function mountTestData({ store, trainer }, bench) {
  const choice = find("#hold-out", HTMLSelectElement);
  const show = () => {
    const { data } = store.scene;
    find("#test-data").hidden = data.n !== undefined;
    if (data.n !== undefined) return;
    choice.disabled = (data.points?.length ?? 2) < 2;
    const count = data.test?.length ?? 0;
    const chosen = count === 0 ? 0 : splits.get(data)?.percent;
    const options = PERCENTS.map((percent) => {
      const text = t(percent === 0 ? "test.none" : percent === chosen ? "test.chosen" : "test.share", {
        percent,
        count,
      });
      return el("option", { value: percent, selected: percent === chosen }, text);
    });
    const given = unsplit(data).test?.length;
    const own = { value: GIVEN, selected: chosen === undefined };
    fill(choice, given ? el("option", own, t("test.given", { count: given })) : null, ...options);
  };

  choice.addEventListener("change", async () => {
    const [{ scene }, percent] = [store, Number(choice.value)];
    const known = splits.get(scene.data)?.whole;
    const whole = known ?? scene.data;
    const view = { window: store.options.window };
    if (choice.value === GIVEN) return bench.start({ data: whole }, view);
    /** @type {Data & {points: number[][]} | undefined} */
    const answer = await trainer
      .ask("holdOut", { share: percent / 100 }, { ...scene, data: whole })
      .catch(({ message }) => void notify("own", { text: message }));
    if (!answer || store.scene.data !== scene.data) return show();
    const data = whole.points ? answer : { ...answer, ...asOwn(whole, answer.points) };
    splits.set(data, { whole, percent });
    if (scene.data.test && !known) {
      // Test points that were not chosen here stay on the shelf as they were.
      bench.start({ data }, view);
      const counts = { count: scene.data.test.length, train: answer.points.length, test: data.test?.length ?? 0 };
      return offerUndo(store, bench, t("test.pooled", counts));
    }
    bench.edit(data, store.options.window);
    bench.finish();
  });
  store.followScene(["data"], show);
}
