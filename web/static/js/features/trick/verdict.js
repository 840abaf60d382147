/** @import { Scene } from "../../state/types.js" */
/** @import { Terms } from "./terms.js" */
import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { memberName, namesOf } from "../../state/names.js";
import { same } from "../../state/same.js";
import { markerSwatch } from "../../views/flat/markers.js";
import { el } from "../../widgets/dom.js";
import { math, table } from "./panel.js";
import { classTitle, regresses } from "./terms.js";

/**
 * @typedef {{pairs: number[][], scores: number[], votes: number[], sums: number[], tied: boolean}} Election
 * @typedef {{score: number, class?: number, probability?: number, election?: Election}} Verdict
 * What a model makes of a place.
 */

/**
 * A verdict in the words of its machine.
 * @param {Verdict} verdict
 * @param {Terms} terms
 * @param {Scene} scene
 */
export function sayVerdict({ score, class: place = 0, probability, election }, terms, { data, machine }) {
  const names = namesOf(data).classes;
  /** @param {string} text */
  const hint = (text) => el("p", { class: "hint" }, text);
  if (election) {
    const rest = election.pairs[0][0] < 0;
    const counts = election.votes.map((count, k) =>
      el("span", { role: "img", "aria-label": `${names[k]}: ${count}` }, markerSwatch(0, k), String(count)),
    );
    const [first, second = ""] = [...names.keys()]
      .filter((k) => election.votes[k] === election.votes[place])
      .sort((a, b) => election.sums[b] - election.sums[a])
      .map((k) => t("probe.sum", { sum: number(election.sums[k]), name: names[k] }));
    const outcome = `probe.${election.tied ? "tied" : "won"}${rest ? ".rest" : ""}`;
    return [
      classTitle(place, names[place]),
      el("p", { class: "probe-tally" }, ...counts),
      hint(t(outcome, { first, second })),
    ];
  }
  const value = el(
    "p",
    { class: "probe-score" },
    math(`f(${regresses(terms) ? "x" : "p"}) = `),
    el("strong", {}, number(score)),
  );
  if (regresses(terms)) return [value];
  if (terms.loss === "none") return [value, hint(t("probe.component", { number: machine?.component }))];
  if (terms.loss === "novelty")
    return [value, el("p", {}, el("strong", {}, t(place ? "probe.inside" : "probe.outside")))];
  const threshold = machine?.threshold;
  return [
    value,
    classTitle(place, names[place]),
    probability !== undefined && hint(t("probe.probability", { name: names[1], value: chance(probability) })),
    threshold ? hint(t(place ? "probe.above" : "probe.below", { threshold: number(threshold) })) : null,
  ];
}

/** @param {number} probability Is never printed as certain. */
const chance = (probability) =>
  probability > 0.9995 ? "> 0.999" : probability < 1e-300 ? "< 0.001" : `= ${number(probability)}`;

/**
 * Who voted for what.
 * @param {Election} election
 * @param {Scene} scene
 * @param {number[]} [shown] The classes of the machine on show.
 */
export function electionTable({ pairs, scores }, { data }, shown) {
  const names = namesOf(data).classes;
  const rows = pairs.map((pair, k) => {
    const [choice, name] = [pair[Number(scores[k] > 0)], memberName(pair, data)];
    return [
      same(pair, shown) ? el("strong", {}, name) : name,
      number(scores[k]),
      choice < 0 ? t("probe.rest") : classTitle(choice, names[choice]),
    ];
  });
  // The count tells that the list scrolls on.
  const heads = [t("probe.machine", { count: pairs.length }), math("f(p)")];
  return table([[...heads, t(pairs[0][0] < 0 ? "probe.choice.rest" : "probe.choice")], ...rows]);
}
