/** @import { App } from "../app.js" */
/** @import { Stop } from "../../state/cards.js" */
import { pageUrl } from "../../state/address.js";
import { boot, t } from "../../state/boot.js";
import { poll } from "../../state/poll.js";
import { el, fill, find } from "../../widgets/dom.js";
import { quoteFigures } from "./figures.js";
import { goalList } from "./goal.js";
import { lineChallenge } from "./line.js";
import { choiceList, revealedAnswer } from "./prediction.js";
import { typeset } from "./prose.js";

/**
 * Shows a step of a card until the signal aborts.
 * @param {App} app
 * @param {Stop} stop
 * @param {AbortSignal} signal
 */
export function showCard(app, { card, index, step }, signal) {
  const { store } = app;
  const root = find("#card");
  const before = card.steps[index - 1];
  poll.ask(step.choices ? { id: `${card.id}.${index + 1}`, choices: step.choices.length } : null);

  const cards = boot.lesson.filter(({ lesson }) => lesson === card.lesson);
  const place = t("lesson.place", { card: cards.indexOf(card) + 1, cards: cards.length });
  const link = boot.saved
    ? el("span", { class: "place" }, place)
    : el("a", { class: "place", href: pageUrl("lesson", { card: card.id }), title: t("lesson.link") }, place);
  const pips = card.steps.map((_, i) => el("i", { class: i <= index && "reached" }));
  const pipsLabel = t("lesson.step", { step: index + 1, steps: card.steps.length });
  fill(
    find("#card-place"),
    el("h2", {}, card.title),
    link,
    el("span", { class: "pips", role: "img", "aria-label": pipsLabel }, ...pips),
  );
  fill(
    find("#card-body"),
    el(
      "div",
      { class: "prose" },
      before?.choices && revealedAnswer(before, poll.answerTo(`${card.id}.${index}`)),
      ...step.text.map(typeset),
    ),
    step.choices && choiceList(step, signal),
    step.goal && goalList(app, step.goal, signal),
    step.line && lineChallenge(app, signal),
  );

  // The step before may still be on the screen, and its numbers are not this text's.
  const stale = store.shown?.scene === store.scene ? null : store.shown;
  const quote = () => quoteFigures(root, store.shown === stale ? null : store.shown);
  store.on("picture", quote, signal);
  quote();

  const showControls = () => keepControls(step.controls);
  store.on("scene", showControls, signal);
  signal.addEventListener("abort", () => keepControls([]));
  showControls();
}

/** @param {string[]} names The controls that the lesson's style sheet leaves in view. */
function keepControls(names) {
  for (const control of document.querySelectorAll("#controls [data-control]")) {
    control.classList.toggle("live", names.includes(control.getAttribute("data-control") ?? ""));
  }
}
