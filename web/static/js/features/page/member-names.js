/** @import { Store } from "../../state/store.js" */
import { memberName } from "../../state/names.js";
import { paced } from "../../views/pacing.js";
import { fill, find } from "../../widgets/dom.js";

/**
 * Names the machine above each picture that shows only one of a committee.
 * @param {Store} store
 */
export function mountMemberNames(store) {
  const show = paced(store, () => {
    const { picture, shown } = store;
    if (!picture || !shown) return;
    for (const [pane, { pair }] of Object.entries({ flat: picture, space: picture.member ?? picture })) {
      const [label, name] = [find(`#${pane}-member`), pair ? memberName(pair, shown.scene.data) : ""];
      if (label.title !== name) fill(Object.assign(label, { title: name }), name);
    }
  });
  store.on("picture", show);
}
