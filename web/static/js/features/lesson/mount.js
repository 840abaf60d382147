/** @import { App } from "../app.js" */
/** @import { Stop } from "../../state/cards.js" */

import { linkTo, pageUrl } from "../../state/address.js";
import { boot, t } from "../../state/boot.js";
import { fetchCards, stateAt, stopOf, stops } from "../../state/cards.js";
import { withPersonal } from "../../state/options.js";
import { poll } from "../../state/poll.js";
import { find, isTyping } from "../../widgets/dom.js";
import { notify } from "../../widgets/notices.js";
import { showCard } from "./card-view.js";

/** @type {Record<string, number>} */
const STEP_KEYS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * The lessons, which are on whenever the option `card` is.
 * @param {App} app
 */
export function mountLesson(app) {
  const { store } = app;
  /** @type {Stop | null | undefined} Undefined until the first is shown. */
  let current;
  /** @type {Stop | undefined} */
  let resumeAt;
  let showing = new AbortController();

  /** @param {Stop | undefined} stop */
  const go = (stop) => stop && store.replace(stateAt(stop, store.options));
  /** @param {number} by */
  const advance = (by) => {
    if (by > 0 && poll.gate) poll.gate.pass?.();
    else if (current) go(stops[stops.indexOf(current) + by]);
  };
  const explorerState = () => {
    const { card: _card, step: _step, model: _model, line: _line, rise: _rise, ...options } = store.options;
    return { scene: store.accepted, options };
  };

  const [back, next] = ["#back", "#next"].map((button) => find(button, HTMLButtonElement));
  back.addEventListener("click", () => advance(-1));
  next.addEventListener("click", () => (current === stops.at(-1) ? store.replace(explorerState()) : advance(1)));
  const [contents, explore] = [find("#contents", HTMLSelectElement), find("#open-in-explorer", HTMLAnchorElement)];
  const lessons = find("#lessons", HTMLSelectElement);
  for (const list of [contents, lessons])
    list.addEventListener("change", () => go(stops.find(({ card }) => card.id === list.value)));

  const [toExplorer, toLesson] = ["#to-explorer", "#to-lesson"].map((link) => find(link, HTMLAnchorElement));
  [toExplorer.href, toLesson.href] = boot.saved ? ["", ""] : [pageUrl("explorer"), pageUrl("lesson")];
  inPlace(toLesson, () => current ?? withCards(() => go(resumeAt ?? stops[0])));
  inPlace(explore, () => store.replace(explorerState()));
  // What the explorer held is not the lesson's to throw away.
  let explored = stopOf(store.options) ? null : explorerState();
  inPlace(toExplorer, () => {
    if (!current) return;
    store.replace(explored ? { ...explored, options: withPersonal(explored.options, store.options) } : explorerState());
  });

  const labelNext = () => {
    if (!current) return;
    const { choices, goal, line } = current.step;
    const key = choices ? "lesson.reveal" : goal || line ? "lesson.solution" : "lesson.next";
    const after = stops[stops.indexOf(current) + 1];
    const onward = after?.card.lesson === current.card.lesson ? key : "lesson.following";
    next.textContent = poll.gate?.label ?? t(after ? onward : "nav.explore");
    next.disabled = poll.gate !== null && !poll.gate.pass;
  };
  poll.addEventListener("gate", labelNext);

  const show = () => {
    const stop = stopOf(store.options);
    // A scene file or the history may name a card.
    if (!stop && "card" in store.options) return withCards(() => store.announce("options"));
    if (stop) explore.href = boot.saved ? "" : linkTo(explorerState()).url;
    else explored = explorerState();
    if (stop === current) return;
    current = stop;
    showing.abort();
    showing = new AbortController();
    document.documentElement.dataset.mode = stop ? "lesson" : "explore";
    document.documentElement.dataset.stage = stop?.step.stage ?? "";
    find("#card").hidden = find("#card-nav").hidden = !stop;
    toLesson.ariaCurrent = stop && "page";
    toExplorer.ariaCurrent = stop ? null : "page";
    if (!stop) return poll.ask(null);
    resumeAt = stop;
    if (stop === stops[0] && document.activeElement === back) next.focus();
    back.disabled = stop === stops[0];
    contents.value = stop.card.id;
    lessons.value = boot.lesson.find(({ lesson }) => lesson === stop.card.lesson)?.id ?? "";
    showCard(app, stop, showing.signal);
    labelNext();
    // On a phone, the masthead gives its room to the card and its picture.
    scrollTo(0, stop === stops[0] ? 0 : find("#masthead").offsetHeight);
  };

  // A card's own link names no scene, and gets the card's.
  if (!boot.saved && !new URLSearchParams(location.search).has("data")) go(stopOf(store.options) ?? undefined);
  store.on(["scene", "options", "settled"], show);
  show();

  addEventListener("keydown", (event) => {
    const by = STEP_KEYS[event.key];
    if (!current || !by || !isForLesson(event)) return;
    event.preventDefault();
    advance(by);
  });
}

/** @param {() => void} use Called once the cards are there. */
async function withCards(use) {
  if (stops.length === 0) await fetchCards().catch(() => {});
  if (stops.length > 0) use();
  else notify("link", { text: t("lesson.unfetched") });
}

/**
 * A clicker's Page keys work wherever the focus is. The arrows belong to a focused control first.
 * @param {KeyboardEvent} event
 */
function isForLesson(event) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return false;
  if (document.querySelector("dialog[open]")) return false;
  if (event.key.startsWith("Page")) return true;
  const onControl = event.target instanceof Element && event.target.matches("input[type=range], input[type=radio]");
  const scrolling = /Up|Down/.test(event.key) && document.documentElement.scrollHeight > innerHeight;
  return !onControl && !scrolling && !isTyping(event);
}

/**
 * Follows a link without loading the page again, unless it is being opened elsewhere. A file has no elsewhere.
 * @param {HTMLElement} link
 * @param {() => void} follow
 */
function inPlace(link, follow) {
  link.addEventListener("click", (event) => {
    if (!boot.saved && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    follow();
  });
}
