/** @import { Follower } from "./follower.js" */
/** @import { Presenter } from "./presenter.js" */

import { t } from "../../state/boot.js";
import { poll } from "../../state/poll.js";
import { same } from "../../state/same.js";
import { el, fill } from "../../widgets/dom.js";
import { Kept } from "./storage.js";

/** @param {{question: string, counts?: number[]}} room The room's poll, which may be on another card. */
function showTally({ question, counts }) {
  const tally = (question === poll.question?.id && counts) || null;
  if (!same(tally, poll.tally)) poll.showTally(tally);
}

/** @param {AbortSignal} signal */
function clearAfter(signal) {
  signal.addEventListener("abort", () => {
    fill(poll.slot);
    poll.showTally(null);
    poll.setGate(null);
  });
}

/**
 * The presenter's side of a prediction: the lesson's next two presses collect the answers and show the tally.
 * @param {Presenter} presenter
 */
export function collectAnswers(presenter) {
  const { signal, code } = presenter;
  const kept = new Kept("question");
  /** The question that is open, which must be the one on the card. */
  const open = () => (kept.value?.code === code && kept.value.id === poll.question?.id ? kept.value : null);
  const count = el("span", { id: "poll-count", class: "hint", role: "status" });
  const pass = () => {
    kept.value = { code, ...poll.question, shown: open() !== null };
    ask();
  };

  const ask = () => {
    const question = open();
    // Until the lesson has loaded there is no card, and the kept question may yet be its.
    if (poll.question && !question) kept.value = null;
    presenter.ask(question && { id: question.id, choices: question.choices, shown: question.shown });
    show();
  };
  const show = () => {
    const question = open();
    const label = t(question ? "class.poll.show" : "class.poll.collect");
    poll.setGate(poll.question && !question?.shown ? { label, pass } : null);
    count.textContent = question ? t("class.poll.count", { count: presenter.answered }) : "";
    showTally(presenter.poll);
  };
  poll.addEventListener("change", ask, { signal });
  presenter.addEventListener("change", show);
  clearAfter(signal);
  fill(poll.slot, count);
  ask();
}

/**
 * A student's side of a prediction: one answer, sent again whenever the room may have lost it.
 * @param {Follower} follower
 */
export function giveAnswers(follower) {
  const { feed, signal, code } = follower;
  const answers = new Kept("answers");
  if (answers.value?.code !== code) answers.value = { code, to: {} };
  const hint = el("p", { class: "hint", role: "status" });
  /** @type {object | null} */
  let sent = null;

  const update = () => {
    const id = poll.question?.id;
    if (id !== undefined && poll.answer === null && Number.isInteger(answers.value.to[id])) {
      return poll.choose(answers.value.to[id]);
    }
    if (id !== undefined && poll.answer !== null)
      answers.value = { code, to: { ...answers.value.to, [id]: poll.answer } };
    const { question } = feed.poll;
    const choice = answers.value.to[question];
    const answer = Number.isInteger(choice) ? { question, choice, device: deviceName() } : null;
    if (answer && !same(answer, sent)) feed.answer(answer);
    sent = answer;
    hint.textContent = question === id ? t(answer ? "class.poll.counted" : "class.poll.open") : "";
    showTally(feed.poll);
  };
  // The reveal is the presenter's to make.
  const holdBack = () => poll.setGate(poll.question && !follower.away ? { label: t("class.poll.wait") } : null);
  follower.addEventListener("change", holdBack, { signal });
  poll.addEventListener("change", holdBack, { signal });
  poll.addEventListener("change", update, { signal });
  feed.addEventListener("poll", update);
  clearAfter(signal);
  fill(poll.slot, hint);
  update();
}

const device = new Kept("device", "localStorage");

/** A random name, so that a device's tabs and reloads count once. */
function deviceName() {
  // Unlike randomUUID, this works on plain HTTP.
  device.value ??= Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
  return device.value;
}
