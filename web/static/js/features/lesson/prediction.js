/** @import { Step } from "../../state/cards.js" */
import { t } from "../../state/boot.js";
import { poll } from "../../state/poll.js";
import { el } from "../../widgets/dom.js";
import { typeset } from "./prose.js";

/**
 * The choices of an open prediction, with the class's tally once it is shown.
 * @param {Step} step
 * @param {AbortSignal} signal
 */
export function choiceList({ choices = [] }, signal) {
  const rows = choices.map((choice, i) => {
    const input = el("input", { type: "radio", name: "prediction", onchange: () => poll.choose(i) });
    const count = el("span", { class: "count" });
    const text = el("span", {}, ...choice.flatMap(({ children = [] }) => children.map(typeset)));
    return { input, count, label: el("label", { class: "choice" }, input, text, count) };
  });
  const show = () => {
    const total = poll.tally?.reduce((sum, count) => sum + count, 0) || 1;
    for (const [i, { input, count, label }] of rows.entries()) {
      input.checked = poll.answer === i;
      count.textContent = String(poll.tally?.[i] ?? "");
      label.style.setProperty("--share", String((poll.tally?.[i] ?? 0) / total));
    }
  };
  for (const event of ["change", "tally"]) poll.addEventListener(event, show, { signal });
  show();
  const labels = rows.map(({ label }) => label);
  const group = el("div", { class: "choices", role: "radiogroup", "aria-label": t("lesson.predict") }, ...labels);
  return el("div", { class: "task" }, group, poll.slot);
}

/**
 * The right choice of the prediction before, and whether it was the one picked.
 * @param {Step} asked
 * @param {number | null} picked
 */
export function revealedAnswer({ choices = [], answer }, picked) {
  const key = picked === null ? "lesson.answer" : picked === answer ? "lesson.right" : "lesson.wrong";
  const text = choices[answer].flatMap(({ children = [] }) => children.map(typeset));
  return el("p", { class: `outcome ${picked === answer ? "won" : ""}` }, el("strong", {}, t(key)), " ", ...text);
}
