/** @import { Store } from "../../state/store.js" */
/** @import { State } from "../../state/types.js" */

import { linkTo, publicLinkTo } from "../../state/address.js";
import { boot, t } from "../../state/boot.js";
import { travelling } from "../../state/scene-file.js";
import { find, perFrame } from "../../widgets/dom.js";
import { refreshLook } from "../../widgets/look.js";

/**
 * The HTML that shows a state in another page, or null if its points do not fit in a link.
 * @param {State} state
 * @param {boolean} withControls
 */
export function embedSnippet(state, withControls) {
  const { scene, options } = state;
  const { url, whole } = publicLinkTo({
    scene,
    options: { ...options, embed: "1", ...(!withControls && { controls: "0" }) },
  });
  // An inert document escapes the attributes, and neither loads the frame nor applies its style.
  const frame = new DOMParser().parseFromString("<iframe></iframe>", "text/html").body.children[0];
  const attributes = { src: url, title: t("page.title"), width: "960", height: "540", loading: "lazy" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return whole ? frame.outerHTML.replace("></iframe>", ' style="border:0;max-width:100%"></iframe>') : null;
}

/**
 * Follows the options `embed` and `controls`.
 * @param {Store} store
 */
export function mountEmbed(store) {
  const root = document.documentElement;
  const aim = () => {
    if (store.option("embed"))
      find("#embed-foot a", HTMLAnchorElement).href = linkTo(
        travelling({ scene: store.accepted, options: store.options }),
      ).url;
  };
  store.follow("embed", (embedded) => {
    find("#embed-foot").hidden = !embedded || boot.edition === "file";
    root.toggleAttribute("data-embed", embedded);
    aim();
    if (embedded) refreshLook(store);
  });
  store.follow("controls", (shown) => root.toggleAttribute("data-no-controls", !shown));
  store.on(["settled", "options"], perFrame(aim));
}
