/** @import { Store } from "../core/store.js" */
/** @import { State } from "../core/types.js" */
import { linkTo } from "../core/address.js";
import { t } from "../core/boot.js";
import { el, perFrame } from "../core/dom.js";
import { refreshLook } from "../core/look.js";
import { travelling } from "./scene-file.js";

/**
 * The HTML that shows a state in another page, or null if its points do not fit in a link.
 * @param {State} state
 * @param {boolean} withControls
 */
export function embedSnippet(state, withControls) {
  const { scene, options } = travelling(state);
  const { url, whole } = linkTo({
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
  const link = el("a", { target: "_blank", rel: "noopener" }, t("embed.open"));
  const foot = el("footer", { id: "embed-foot" }, link);
  document.body.append(foot);
  const aim = () => {
    if (!foot.hidden) link.href = linkTo(travelling(store)).url;
  };
  store.follow("embed", (value) => {
    foot.hidden = value === undefined || value === "0";
    root.toggleAttribute("data-embed", !foot.hidden);
    aim();
    if (!foot.hidden) refreshLook(store);
  });
  store.follow("controls", (value) => root.toggleAttribute("data-no-controls", value === "0"));
  store.on(["scene", "options"], perFrame(aim));
}
