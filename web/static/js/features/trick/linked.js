/** @import { App } from "../app.js" */
/** @import { Lift, Scene, Vec3 } from "../../state/types.js" */
/** @import { View } from "../../views/pointing.js" */
/** @import { Terms } from "./terms.js" */
/** @import { Spot } from "./values.js" */
/** @import { Verdict } from "./verdict.js" */

import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { memberName, namesOf } from "../../state/names.js";
import { listenForPoints, offerTap } from "../../views/pointing.js";
import { el, fill, find } from "../../widgets/dom.js";
import { UNLABELLED } from "../../widgets/look.js";
import { ringPoints } from "./marks.js";
import { pointStepper } from "./stepper.js";
import { classTitle, multiplier, regresses, SYMBOLS } from "./terms.js";
import { coordinates, pointName, tuple } from "./values.js";

/**
 * @typedef {object} Standing
 * @property {number} index
 * @property {number} [own] The place of its class.
 * @property {Lift["kind"]} kind
 * @property {Vec3} lifted
 * @property {{coef: number, atCap: boolean, measure: number, slack: number, role?: string}} [share]
 * Its part in the machine on show, if there is one that saw it.
 * @property {number} supports How many of the machines on show it is a support vector of.
 *
 * @typedef {Spot & Terms & Verdict & Standing} Details
 */

/** Pixels that the card keeps from its point. */
const CLEARANCE = 16;

/**
 * Marks the point under the mouse, or else the one in the option `point`, in both views, and describes it on a card.
 * @param {App} app
 */
export function mountLinkedViews(app) {
  const { store, trainer, flat, space } = app;
  const card = find("#point-card");
  /** @type {View} Where the card goes. */
  let host = flat;
  /** @type {{details: Details, scene: Scene} | null} */
  let described = null;

  // A preview of the support vectors alone numbers its points afresh.
  /** @param {number} index */
  const inScene = (index) => store.picture?.origin?.kept?.[index] ?? index;
  /** @param {number} index */
  const inPicture = (index) => store.picture?.origin?.kept?.indexOf(index) ?? index;

  const redraw = ringPoints(app, () => [[inPicture(store.pointed)]]);
  const ask = trainer.watch("point", {
    args() {
      const variant = store.instead?.variant;
      // A preview is not kept, and would be trained again for each point.
      return store.pointed >= 0 && !variant?.settings ? { index: store.pointed, ...variant } : null;
    },
    /** @param {Details | null} details */
    onAnswer(details, { scene }) {
      described = details && { details, scene };
      write();
    },
  });

  function write() {
    if (described) fill(card, ...describe(described.details, described.scene, app));
    const lines = described ? Array.from(card.querySelectorAll("p, dt, dd"), (part) => part.textContent) : [];
    stepper.ariaValueText = lines.join(" ") || null;
    redraw();
  }

  function update() {
    if (store.pointed < 0) described = null;
    redraw();
    ask();
  }

  /** @type {(index: number, view: View, event?: MouseEvent) => void} */
  const tap = (index, view, event) => {
    if (offerTap(index, view, event)) return;
    host = view;
    store.setOptions({ point: index < 0 || index === store.option("point") ? undefined : index });
    redraw();
  };

  for (const view of [flat, space]) {
    /** @param {number} index */
    const hover = (index) => {
      if (inScene(index) === store.hand.hovered) return;
      if (index >= 0) host = view;
      view.element.toggleAttribute("data-pointing", index >= 0);
      store.setHand({ hovered: inScene(index) });
    };
    listenForPoints(store, view, hover, (index, event) => tap(inScene(index), view, event));
    view.overlays.add((_, { train }) => {
      if (view !== host) return;
      const index =
        described && !store.instead?.variant.settings && store.resembles(described.scene)
          ? described.details.index
          : -1;
      const shown = inPicture(index);
      // The table's row says all that the card would.
      card.hidden = shown < 0 || shown >= train.flags.length || store.option("tab") === "table";
      if (!card.hidden) placeCard(card, view.element, view.placeOf(shown));
    });
  }

  const stepper = pointStepper(store, {
    current: () => inPicture(store.pointed),
    moveTo(index) {
      host = flat;
      store.setHand({ hovered: -1 });
      store.setOptions({ point: inScene(index) });
    },
    choose: () => offerTap(store.pointed, flat),
  });

  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || store.pointed < 0) return;
    store.setHand({ hovered: -1 });
    store.setOptions({ point: undefined });
  });
  store.on(["options", "hand", "picture"], update);
  // With no picture, no overlay is drawn to take the card away.
  store.on(["options", "hand", "picture", "status"], () => {
    card.hidden ||= !described || !store.picture;
  });
  store.on("look", write);
  store.follow("tab", write);
  store.followModel(write);
  update();
}

/**
 * @param {Details} details
 * @param {Scene} scene
 * @param {App} app
 */
function describe(details, scene, { store, flat }) {
  const { index, own, at, scaled, kind, lifted } = details;
  const withModel = store.withModel;
  const rows = [
    ["(x, y)", coordinates(at, store.picture?.window ?? flat.window)],
    ...(scene.standardize ? [[t("trick.standardised"), regresses(details) ? number(scaled[0]) : tuple(scaled)]] : []),
    // Every lift but the map's own gives the model away.
    ...(withModel || kind === "map" ? [[t(`linked.${regresses(details) ? "curtain" : kind}`), tuple(lifted)]] : []),
    ...(withModel ? modelRows(details, scene, store.option("tab") === "loss") : []),
  ];
  const title = [pointName(index), ...(own === undefined ? [] : [namesOf(scene.data).classes[own]])];
  const standing = withModel ? standingOf(details) : "";
  return [
    classTitle(own ?? UNLABELLED, title.join(" · ")),
    el("dl", { class: "facts" }, ...rows.flatMap(([name, value]) => [el("dt", {}, name), el("dd", {}, value)])),
    standing && el("p", { "data-role": details.share?.role ?? "" }, standing),
  ];
}

/**
 * @param {Details} details
 * @param {Scene} scene
 * @param {boolean} charted Whether the chart of the loss is open, so that the point's place on it is wanted.
 */
function modelRows(details, { data, machine }, charted) {
  const { share, pair, cap, score, election, loss, class: given = 0 } = details;
  const rows = pair ? [[t("probe.machine"), memberName(pair, data)]] : [];
  if (share) {
    const value = multiplier(details, share.coef);
    const bound = share.atCap && cap && cap !== "1" ? `${value < 0 ? "−" : ""}${cap} = ` : "";
    rows.push([SYMBOLS[loss].coef, bound + number(value)], [regresses(details) ? "f(x)" : "f(x, y)", number(score)]);
    if (charted && SYMBOLS[loss].measure !== "f") rows.push([SYMBOLS[loss].measure, number(share.measure)]);
    if (share.slack > 0 || (charted && SYMBOLS[loss].loss === "ξ")) rows.push([t("legend.slack"), number(share.slack)]);
  }
  if (election || machine?.threshold) rows.push([t("linked.given"), namesOf(data).classes[given]]);
  return rows;
}

/** @param {Details} details */
function standingOf({ share, pair, supports, own, loss, class: given }) {
  if (share?.role) return [t(`role.${share.role}`), ...(supports ? [t("linked.vector")] : [])].join(" · ");
  const notes = [
    own !== undefined && given !== undefined && own !== given && t("role.wrong"),
    !share && pair && t("linked.unseen"),
    !share && supports > 0 && t("linked.vectors", { count: supports }),
    loss === "perceptron" && share?.coef && t("legend.mistakes.ring"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/**
 * Puts the card in the view's corner furthest from a place, and over the edge if it would still cover it.
 * @param {HTMLElement} card
 * @param {HTMLElement} view
 * @param {number[]} place
 */
function placeCard(card, view, [x, y]) {
  if (card.parentElement !== view) view.append(card);
  card.toggleAttribute("data-right", x < view.clientWidth / 2);
  card.toggleAttribute("data-bottom", y < view.clientHeight / 2);
  const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = card;
  const level = x > left - CLEARANCE && x < left + width + CLEARANCE;
  const shift =
    y < view.clientHeight / 2 ? Math.max(0, y + CLEARANCE - top) : Math.min(0, y - CLEARANCE - top - height);
  card.style.setProperty("translate", `0 ${level ? Math.round(shift) : 0}px`);
}
