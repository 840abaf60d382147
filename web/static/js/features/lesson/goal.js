/** @import { App } from "../app.js" */
/** @import { Condition } from "../../state/cards.js" */
/** @import { Scene } from "../../state/types.js" */
import { boot, t } from "../../state/boot.js";
import { same } from "../../state/same.js";
import { el } from "../../widgets/dom.js";

/** @type {Record<string, string>} */
const RELATIONS = { "=": "=", "<=": "≤", ">=": "≥" };

/**
 * A challenge's conditions, ticked off as the server finds them met.
 * @param {App} app
 * @param {Condition[]} goal
 * @param {AbortSignal} signal
 */
export function goalList({ store, trainer }, goal, signal) {
  const rows = goal.map(({ figure, relation, value }) => {
    const mark = el("span", { class: "mark", role: "img" });
    const key = `lesson.figure.${figure}`;
    const name = t(key in boot.text ? key : `figures.${figure.replace("_", ".")}`);
    const wanted = el("span", {}, `${name} ${RELATIONS[relation]} ${value}`, el("span", { "data-unit": figure }));
    return { mark, row: el("li", {}, mark, wanted, el("b", { "data-quotes": figure })) };
  });
  const verdict = el("strong", { role: "status" });
  const element = el(
    "div",
    { class: "task outcome" },
    el("ul", { class: "goal" }, ...rows.map(({ row }) => row)),
    verdict,
  );
  /** @param {boolean[]} met */
  const show = (met) => {
    for (const [i, { mark }] of rows.entries()) {
      mark.classList.toggle("met", Boolean(met[i]));
      mark.ariaLabel = t(met[i] ? "lesson.met" : "lesson.unmet");
    }
    const won = rows.every((_, i) => met[i]);
    element.classList.toggle("won", won);
    verdict.textContent = won ? t("lesson.solved") : "";
  };
  show([]);
  /** @type {{met: boolean[], scene: Scene} | undefined} */
  let judged;
  trainer.watch("goal", {
    signal,
    args: () => ({ goal }),
    onAnswer: (/** @type {boolean[]} */ met, { scene }) => {
      judged = { met, scene };
      if (!store.refusal) show(met);
    },
  });
  // A refused scene meets nothing, and the way back to the one last judged is not asked about again.
  const followStatus = () => {
    if (store.refusal) show([]);
    else if (judged && store.status === "ready" && same(judged.scene, store.scene)) show(judged.met);
  };
  store.on("status", followStatus, signal);
  return element;
}
