/** @import { Follower } from "./follower.js" */

import { t } from "../../state/boot.js";
import { fill, find, onClick } from "../../widgets/dom.js";
import { spaced } from "./code.js";

/**
 * Says how a student stands with the class, and offers the way back.
 * @param {Follower} follower
 * @param {() => void} askForCode
 */
export function mountFollowerBar(follower, askForCode) {
  find("#masthead").after(find("#class-bar-template", HTMLTemplateElement).content.cloneNode(true));
  const [bar, words] = [find("#class-bar"), find("#class-bar [role=status]")];
  const [rejoin, retype] = [onClick("#rejoin", () => follower.rejoin()), onClick("#retype", askForCode)];
  onClick("#class-bar .icon-button", () => follower.leave());
  fill(find("#class-bar .class-code"), spaced(follower.code));
  let said = "";
  const show = () => {
    const state = stateOf(follower);
    if (state === said) return;
    bar.dataset.state = said = state;
    words.textContent = t(`class.${state}`);
    rejoin.hidden = !["away", "asked", "turned"].includes(state);
    retype.hidden = state !== "unknown";
  };
  follower.addEventListener("change", show);
  follower.signal.addEventListener("abort", () => bar.remove());
  show();
}

/** @param {Follower} follower */
function stateOf({ feed: { door, pin, slide, poll, attended }, away, turned }) {
  if (door === "ended" || door === "full" || (door === "unknown" && !pin)) return door;
  if (away) return poll.question && !poll.counts ? "asked" : "away";
  if (door === "connecting") return pin ? "reconnecting" : "connecting";
  if (door === "unknown" || !slide) return "waiting";
  if (!attended) return "absent";
  return turned ? "turned" : "following";
}
