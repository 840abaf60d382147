/** @import { App } from "../app.js" */
/** @import { Keys } from "./presenter.js" */

import { t } from "../../state/boot.js";
import { withPersonal } from "../../state/options.js";
import { el, fill, onClick } from "../../widgets/dom.js";
import { codeInAddress, spaced } from "./code.js";
import { attendance, offerClass, showInvitation } from "./dialogs.js";
import { Follower } from "./follower.js";
import { mountFollowerBar } from "./follower-bar.js";
import { collectAnswers, giveAnswers } from "./polling.js";
import { Presenter } from "./presenter.js";
import { Kept } from "./storage.js";

/**
 * A tab presents a class, follows one or does neither, and carries on so after a reload.
 * @param {App} app
 */
export function mountClassroom(app) {
  const keys = new Kept("keys");
  const membership = new Kept("membership");
  /** @type {Presenter | null} */
  let presenter = null;
  /** @type {Follower | null} */
  let follower = null;

  const start = async () => {
    // A tab that went from its own class to another's still holds the keys.
    keys.value ??= await (await app.transport.call("rooms", {})).json();
    follower?.leave();
    showInvitation(app.transport, present(keys.value));
  };
  const offer = () => offerClass(start, withPersonal({}, app.store.options));
  const action = onClick("#class", () => (presenter ? showInvitation(app.transport, presenter) : offer()));

  /** @param {Keys} held */
  const present = (held) => {
    presenter = new Presenter(app, held);
    presenter.signal.addEventListener("abort", () => {
      presenter = keys.value = null;
      app.trainer.present("");
    });
    app.trainer.present(held.seat);
    // A server that has restarted knows the seat only once the room is back.
    presenter.addEventListener("change", () => presenter?.connected && app.trainer.present(held.seat));
    wearBadge(action, presenter);
    collectAnswers(presenter);
    return presenter;
  };

  const code = codeInAddress();
  // Embeds on one page share their tab's storage, and are no part of its class.
  if (code === null && app.store.option("embed")) return;
  if (code !== null && code !== membership.value?.code) membership.value = { code, pin: "" };
  if (code !== null || (membership.value?.pin && !keys.value)) {
    follower = new Follower(app, membership);
    mountFollowerBar(follower, offer);
    giveAnswers(follower);
  } else if (keys.value) present(keys.value);
}

/**
 * Keeps the code and the count in the masthead for latecomers, for as long as the class lasts.
 * @param {HTMLElement} action
 * @param {Presenter} presenter
 */
function wearBadge(action, presenter) {
  const code = spaced(presenter.code);
  const count = el("span");
  const show = () => {
    count.textContent = presenter.connected ? String(presenter.joined) : "…";
    action.dataset.state = presenter.connected ? "following" : "reconnecting";
    action.ariaLabel = action.title = t("class.badge", { code, state: attendance(presenter) });
  };
  fill(action, el("span", { class: "class-code" }, code), " ", el("span", { class: "class-light" }), count);
  presenter.addEventListener("change", show);
  presenter.signal.addEventListener("abort", () => {
    for (const name of ["aria-label", "title", "data-state"]) action.removeAttribute(name);
    fill(action, t("class.action"));
  });
  show();
}
