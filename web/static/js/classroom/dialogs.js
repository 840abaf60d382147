/** @import { Options } from "../core/types.js" */
/** @import { Presenter } from "./presenter.js" */
import { serverUrl, t } from "../core/boot.js";
import { el, fill, icon } from "../core/dom.js";
import { post } from "../core/http.js";
import { openDialog } from "../page/dialog.js";
import { CODE_LENGTH, roomUrl, spaced, tidy } from "./code.js";

/** The blank border that a QR code needs, in modules. */
const QUIET_ZONE = 4;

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
 * Offers to start a class or to join one.
 * @param {() => Promise<void>} start
 * @param {Options} own The options to take into a room.
 */
export function offerClass(start, own) {
  const problem = el("p", { class: "verdict", role: "alert" });
  const begin = el("button", { type: "button", id: "start-class", class: "button primary" }, t("class.start"));
  begin.addEventListener("click", () => attempt(begin, problem, start));
  const field = el("input", {
    type: "text",
    id: "code-field",
    class: "class-code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const code = tidy(field.value);
    if (code.length === CODE_LENGTH) location.assign(roomUrl(code, own));
    else problem.textContent = t("class.code.wrong");
  };
  openDialog(
    "class-offer",
    t("class.title"),
    el("p", {}, t("class.start.about")),
    begin,
    el(
      "form",
      { onsubmit },
      el("label", { for: field.id }, t("class.code.ask")),
      field,
      el("button", { class: "button" }, t("class.join")),
    ),
    problem,
  );
}

/**
 * Shows the way into the presenter's room, large enough for the back row.
 * @param {Presenter} presenter
 */
export function showInvitation(presenter) {
  const picture = el("div", { id: "class-qr" });
  const address = el("p", { id: "class-address" });
  const advice = el("div", { id: "class-advice" });
  const networks = el("span");
  const joined = el("p", { id: "class-joined", role: "status" });
  const problem = el("p", { class: "verdict", role: "alert" });
  const end = el("button", { type: "button", id: "end-class", class: "button" }, t("class.end"));
  end.addEventListener("click", () => {
    if (end.classList.contains("primary")) return attempt(end, problem, () => presenter.end());
    end.classList.add("primary");
    end.textContent = t("class.end.sure");
  });
  const code = el(
    "p",
    {},
    el("span", { class: "class-label" }, t("class.code")),
    el("strong", { id: "class-code", class: "class-code" }, spaced(presenter.code)),
  );
  document.getElementById("class-offer")?.remove();
  const dialog = openDialog(
    "class-invitation",
    t("class.invite"),
    el("div", { id: "class-way" }, picture, el("div", {}, code, address, joined)),
    advice,
    problem,
    el("div", { class: "row" }, networks, end),
  );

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
    const { links, obstacle, command } = await (await post("api/rooms/invite", {}, body)).json();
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
