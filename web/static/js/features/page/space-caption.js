/** @import { App } from "../app.js" */
import { t } from "../../state/boot.js";
import { percent } from "../../state/format.js";
import { memberName } from "../../state/names.js";
import { paced } from "../../views/pacing.js";
import { el, fill, find } from "../../widgets/dom.js";

/**
 * Says what the 3D view is.
 * @param {App} app
 */
export function mountSpaceCaption({ store }) {
  let [risen, said] = [true, ""];
  const show = paced(store, () => {
    const { picture, shown } = store;
    if (!picture || !shown) return;
    const { lift, report, words, member } = picture;
    const name = member?.pair ? memberName(member.pair, shown.scene.data) : "";
    const title = t(words.title);
    const lifting = words.mapping ?? "";
    const planeShown = store.withModel && risen;
    const sentences = [...words.caption, ...(planeShown && words.plane ? [words.plane] : [])];
    const caption = sentences.map((key) => t(key, { count: words.beyond, name })).join(" ");
    const { missing } = words;
    const plane = missing ? t(missing) : (lift.equation ?? "");
    // A committee's accuracy is no one plane's.
    const outcome =
      lift.hasPlane && report.train.confusion?.length === 2
        ? t("describe.plane", { accuracy: percent(report.train.accuracy) })
        : "";
    const model = store.withModel ? `${outcome} ${plane}` : "";
    fill(find("#space-description"), `${title}: ${lifting}. ${caption} ${model}`);
    // Writing the same words again would lay the pane out again.
    if (said === title + lifting + plane + caption) return;
    said = title + lifting + plane + caption;
    find("#space-pane").dataset.kind = lift.kind;
    fill(find("#space-title"), title);
    fill(Object.assign(find("#space-formula"), { title: lifting }), lifting);
    fill(
      find("#space-caption"),
      plane && el("span", { id: "plane-equation", class: `of-model ${missing ? "verdict" : "math"}` }, plane),
      el("span", {}, caption),
    );
  });
  store.on("picture", show);
  store.followModel(show);
  store.follow("rise", (rise) => {
    risen = rise > 0.85;
    show();
  });
}
