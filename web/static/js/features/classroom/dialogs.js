/** @import { Options } from "../../state/types.js" */
/** @import { Presenter } from "./presenter.js" */

import { serverUrl, t } from "../../state/boot.js";
import { openDialog } from "../../widgets/dialog.js";
import { el, fill, find, icon } from "../../widgets/dom.js";
import { CODE_LENGTH, roomUrl, spaced, tidy } from "./code.js";

/** The blank border that a QR code needs, in modules. */
const QUIET_ZONE = 4;
/** Presses that are closer together than this are one gesture: a double tap, or a key that is held. */
const SECOND_THOUGHT_MS = 700;

/**
 * @typedef {{url: string, size?: number, path?: string}} Link
 * @typedef {{links: Link[], obstacle?: string, command?: string}} Invitation
 */

/**
 * Runs a button's task, and says in the dialog why it failed.
 * @param {HTMLButtonElement} button
 * @param {HTMLElement} problem
 * @param {() => Promise<unknown>} task
 */
async function attempt(button, problem, task) {
  button.disabled = true;
  problem.textContent = "";
  await task().catch((error) => {
    problem.textContent = error.message;
  });
  button.disabled = false;
}

/**
 * Makes a button ask first, and act on a separate press.
 * @param {HTMLButtonElement} button
 * @param {string} question
 * @param {() => void} act
 */
function onConfirmed(button, question, act) {
  let pressedAt = Infinity;
  button.addEventListener("click", ({ detail: clicks, timeStamp }) => {
    if (clicks < 2 && timeStamp - pressedAt > SECOND_THOUGHT_MS) act();
    pressedAt = timeStamp;
    button.classList.add("primary");
    button.textContent = question;
  });
}

/**
 * Offers to start a class or to join one.
 * @param {() => Promise<void>} start
 * @param {Options} own The options to take into a room.
 */
export function offerClass(start, own) {
  openDialog("class-offer");
  const [begin, problem] = [find("#start-class", HTMLButtonElement), find("#class-offer .verdict")];
  begin.addEventListener("click", () => attempt(begin, problem, start));
  find("#class-offer form").addEventListener("submit", (event) => {
    event.preventDefault();
    const code = tidy(find("#code-field", HTMLInputElement).value);
    if (code.length === CODE_LENGTH) location.assign(roomUrl(code, own));
    else problem.textContent = t("class.code.wrong");
  });
}

/**
 * Shows the way into the presenter's room, large enough for the back row.
 * @param {import("../../transport/types.js").Transport} transport
 * @param {Presenter} presenter
 */
export function showInvitation(transport, presenter) {
  document.getElementById("class-offer")?.remove();
  const dialog = openDialog("class-invitation");
  const parts = ["qr", "address", "advice", "networks", "joined", "invitation .verdict"];
  const [picture, address, advice, networks, joined, problem] = parts.map((part) => find(`#class-${part}`));
  fill(find("#class-code"), spaced(presenter.code));
  const end = find("#end-class", HTMLButtonElement);
  onConfirmed(end, t("class.end.sure"), () => attempt(end, problem, () => presenter.end()));

  /** @param {Link} link */
  const showLink = (link) => {
    fill(picture, link.path && qrCode(link));
    // Browsers assume http, but not always https.
    const words = link.url.replace(/^http:\/\//, "").split(/(?<=[^:/]\/)(?<!\/r\/)/);
    fill(
      address,
      el("span", { class: "class-label" }, t(link.path ? "class.open" : "class.open.here")),
      el("a", { href: link.url, target: "_blank" }, ...words.map((part) => el("span", {}, part))),
    );
  };
  const invite = async () => {
    const body = JSON.stringify({ code: presenter.code, root: serverUrl("").href });
    /** @type {Invitation} */
    const { links, obstacle, command } = await (await transport.call("rooms/invite", {}, body)).json();
    showLink(links[0]);
    fill(advice, obstacle && el("p", {}, t(`class.obstacle.${obstacle}`)), command && el("code", {}, command));
    const choice = el("select", {}, ...links.map(({ url }) => el("option", {}, new URL(url).hostname)));
    choice.addEventListener("change", () => showLink(links[choice.selectedIndex]));
    fill(networks, links.length > 1 && el("label", { class: "row" }, t("class.network"), choice));
  };

  let connected = false;
  const show = () => {
    joined.textContent = attendance(presenter);
    problem.textContent = presenter.problem;
    // A server that has restarted may be listening somewhere else.
    if (presenter.connected && !connected) {
      invite().catch((error) => {
        problem.textContent = error.message;
      });
    }
    connected = presenter.connected;
  };
  presenter.addEventListener("change", show);
  dialog.addEventListener("close", () => presenter.removeEventListener("change", show));
  presenter.signal.addEventListener("abort", () => dialog.close());
  show();
}

/** @param {Presenter} presenter */
export function attendance({ connected, joined }) {
  return connected ? t("class.joined", { count: joined }) : t("class.connecting");
}

/** @param {Link} link */
function qrCode({ url, size = 0, path = "" }) {
  const svg = icon(path);
  svg.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${size + 2 * QUIET_ZONE} ${size + 2 * QUIET_ZONE}`);
  svg.removeAttribute("class");
  return el("div", { role: "img", "aria-label": t("class.qr", { address: url }) }, svg);
}
