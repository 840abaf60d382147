/** @import { Follower } from "./follower.js" */
import { t } from "../core/boot.js";
import { el, find, iconButton } from "../core/dom.js";
import { CLOSE } from "../page/notices.js";
import { spaced } from "./code.js";

/**
 * Says how a student stands with the class, and offers the way back.
 * @param {Follower} follower
 * @param {() => void} askForCode
 */
export function mountFollowerBar(follower, askForCode) {
  const words = el("span", { role: "status" });
  const rejoin = button("rejoin", t("class.rejoin"), () => follower.rejoin());
  const retype = button("retype", t("class.retype"), askForCode);
  const bar = el(
    "section",
    { id: "class-bar", "aria-label": t("class.title") },
    el("span", { class: "class-light" }),
    words,
    el("span", { class: "class-code" }, spaced(follower.code)),
    rejoin,
    retype,
    iconButton(CLOSE, t("class.leave"), () => follower.leave()),
  );
  const show = () => {
    const state = stateOf(follower);
    if (state === bar.dataset.state) return;
    bar.dataset.state = state;
    words.textContent = t(`class.${state}`);
    rejoin.hidden = !["away", "asked", "turned"].includes(state);
    retype.hidden = state !== "unknown";
  };
  follower.addEventListener("change", show);
  follower.signal.addEventListener("abort", () => bar.remove());
  show();
  find("#masthead").after(bar);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => void} onclick
 */
function button(id, label, onclick) {
  return el("button", { type: "button", id, class: "button small primary", onclick }, label);
}

/** @param {Follower} follower */
function stateOf({ feed: { door, pin, slide, poll }, away, turned }) {
  if (door === "ended" || door === "full" || (door === "unknown" && !pin)) return door;
  if (away) return poll.question && !poll.counts ? "asked" : "away";
  if (door === "connecting") return pin ? "reconnecting" : "connecting";
  if (door === "unknown" || !slide) return "waiting";
  return turned ? "turned" : "following";
}
