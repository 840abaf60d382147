/** @import { App } from "../app.js" */
/** @import { Marks, Scene } from "../../state/types.js" */
/** @import { Balance, Loss, Tradeoff } from "./loss-charts.js" */
import { t } from "../../state/boot.js";
import { number } from "../../state/format.js";
import { machineOf } from "../../state/machines.js";
import { same } from "../../state/same.js";
import { el, fill } from "../../widgets/dom.js";
import { nearestTo } from "../../widgets/layers.js";
import { Plot } from "./chart.js";
import { drawBrackets, drawLoss, drawTradeoff } from "./loss-charts.js";
import { math, Panel } from "./panel.js";
import { about, SYMBOLS } from "./terms.js";

/** How long the scene rests before it is solved a second time, step by step. */
const REST_MS = 150;

/**
 * Slack and loss: each point on its loss, what C trades, and the primal meeting the dual.
 * @type {import("../app.js").OpenPanel}
 */
export function open(root, app, signal) {
  const { store } = app;
  const panel = new Panel(root, app, signal, { model: true });
  /** @type {{loss: Loss, scene: Scene, marks?: Marks} | null} */
  let last = null;
  /** @type {(index: number) => number[]} */
  let placeOf = () => [];
  let resting = true;
  const definite = () => store.withModel && store.shown?.picture.report.definite;

  const trades = survey(app, signal, show, "tradeoff", {
    wanted: (scene) => definite() && (machineOf(scene).penalised || machineOf(scene).name === "nu-svm"),
    grounds: ({ C, machine, ...scene }) => [
      scene,
      machine?.name ?? "svm",
      machine?.weights,
      machine?.strategy,
      machine?.epsilon,
    ],
  });
  const brackets = survey(app, signal, show, "duality", {
    wanted: (scene) => definite() && machineOf(scene).bounded && resting,
    grounds: (scene) => scene,
  });
  const [points, trade, meeting] = [
    figure("points", (surface) => {
      if (last) placeOf = drawLoss(surface, last.loss, last.marks, store.pointed);
    }),
    figure("tradeoff", (surface) => last && drawTradeoff(surface, last.loss, trades.answer, paidOf(last.loss))),
    figure("duality", (surface) => brackets.answer && drawBrackets(surface, brackets.answer)),
  ];
  fill(panel.body, points.element, trade.element, meeting.element);

  /**
   * @param {string} name
   * @param {ConstructorParameters<typeof Plot>[2]} draw
   */
  function figure(name, draw) {
    const [plot, caption, note] = [new Plot(store, signal, draw), el("figcaption"), el("p", { class: "hint" })];
    return { plot, caption, note, element: el("figure", { id: `loss-${name}` }, caption, plot.element, note) };
  }

  panel.watch(
    "loss",
    () => ({}),
    (/** @type {Loss} */ loss, scene) => {
      const marks = (store.shown?.picture.member ?? store.shown?.picture)?.train;
      last = { loss, scene, marks: marks?.flags.length === loss.across.length ? marks : undefined };
      show();
    },
  );

  function show() {
    if (!last) return;
    const { loss, scene } = last;
    const { balance, penalty = 0, cap } = loss;
    const kind = loss.loss === "hinge" && !cap ? "hard" : loss.loss;
    fill(panel.lead, about(loss, scene.data, t(`loss.lead.${kind}`)));
    const counts = { paying: loss.paying, count: loss.count, total: number(balance.total) };
    fill(points.caption, el("p", {}, t(`loss.points.${loss.loss}`, counts)));
    fill(points.note, loss.beyond > 0 && t("loss.beyond", { count: loss.beyond }));
    points.plot.update(points.caption.textContent);

    trade.element.hidden = balance.complexity === undefined || !(penalty > 0 || kind === "hard");
    fill(trade.caption, ...tradeWords(loss));
    /** @type {Tradeoff | null} */
    const tried = trades.answer;
    const notes = [
      kind === "hard" && t("loss.hard"),
      scene.machine?.nu && t("loss.nu", { c: number(penalty) }),
      cap === "Cᵢ" && t("loss.weights"),
      tried && tried.used < tried.total && t("loss.sample", { used: tried.used, total: tried.total }),
      trades.refusal,
    ];
    fill(trade.note, notes.filter(Boolean).join(" "));
    trade.element.ariaBusy = String(!trades.current());
    trade.plot.update(t("loss.trade.chart"));

    // Logistic regression has its sum in the caption of the trade-off.
    meeting.element.hidden = loss.loss === "perceptron" || loss.loss === "logistic";
    const charted = balance.dual !== undefined && definite();
    meeting.plot.element.hidden = !charted;
    fill(meeting.caption, ...meetingWords(loss));
    const indefinite = !definite() && t("loss.indefinite");
    fill(
      meeting.note,
      indefinite || brackets.refusal || (loss.converged ? charted && t("loss.lowest") : t("solver.stopped")),
    );
    meeting.element.ariaBusy = String(Boolean(charted) && !brackets.current());
    meeting.plot.update(t("loss.meeting.chart"));
  }

  /** @param {MouseEvent} event */
  const nearest = (event) => nearestTo(event, points.plot.canvas, last?.loss.across.length ?? 0, placeOf);
  const { canvas } = points.plot;
  canvas.addEventListener("pointermove", (event) =>
    store.setHand({ hovered: event.pointerType === "touch" ? -1 : nearest(event) }),
  );
  canvas.addEventListener("pointerleave", () => store.setHand({ hovered: -1 }));
  canvas.addEventListener("click", (event) => {
    const index = nearest(event);
    store.setOptions({ point: index < 0 || index === store.option("point") ? undefined : index });
  });
  store.on(["hand", "options"], points.plot.redraw, signal);

  /** @type {number | undefined} */
  let timer;
  const rest = () => {
    resting = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      resting = true;
      brackets.again();
    }, REST_MS);
  };
  store.on("scene", rest, signal);
}

/**
 * Keeps up an answer that takes more training, and is asked for again only when its grounds change.
 * @param {App} app
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 * @param {string} ask
 * @param {{wanted(scene: Scene): unknown, grounds(scene: Scene): unknown}} rules
 */
function survey({ store, trainer }, signal, onChange, ask, { wanted, grounds }) {
  const groundsOf = (/** @type {Scene} */ scene) => [grounds(scene), store.option("member")];
  /** @type {unknown} */
  let known;
  const state = {
    /** @type {any} */
    answer: null,
    refusal: "",
    current: () => Boolean(state.refusal) || same(known, groundsOf(store.scene)),
    again: trainer.watch(ask, {
      signal,
      args: () => (store.shown && wanted(store.shown.scene) ? {} : null),
      dependsOn: ({ scene }) => groundsOf(scene),
      onAnswer(answer, { scene }) {
        [state.answer, state.refusal, known] = [answer, "", groundsOf(scene)];
        onChange();
      },
      onRefusal({ message }) {
        [state.answer, state.refusal] = [null, message];
        onChange();
      },
    }),
  };
  store.on("options", state.again, signal);
  return state;
}

/** @param {Loss} loss The objective's name for what the points cost. */
function paidOf({ loss, cap }) {
  const each = SYMBOLS[loss].loss;
  if (loss === "squared") return `Σ${each}/2λ`;
  return cap === "1" ? `Σ${each}` : cap === "Cᵢ" ? `ΣCᵢ${each}ᵢ` : `CΣ${each}`;
}

/** @type {(name: string, value: number, role: string, digits?: number) => HTMLElement} */
const reading = (name, value, role, digits) =>
  el("span", { "data-reading": role }, math(`${name} = `), el("strong", {}, number(value, digits)));

/** @param {Loss} loss */
function tradeWords(loss) {
  const { complexity = 0, paid } = loss.balance;
  const readings = [
    reading("½‖w‖²", complexity, "complexity"),
    paid !== undefined && reading(paidOf(loss), paid, "paid"),
  ];
  return [
    el("p", {}, t(loss.loss === "hinge" ? "loss.trade" : "loss.trade.fit")),
    el("p", { class: "row" }, ...readings),
  ];
}

/** @param {Loss} loss */
function meetingWords(loss) {
  /** @type {Balance} */
  const { primal, dual, paid, offset } = loss.balance;
  const parts = ["½‖w‖²", paid !== undefined && paidOf(loss), offset !== undefined && "νn·b"].filter(Boolean);
  const gain = { hinge: "Σα ", tube: "Σya − εΣ|a| " }[/** @type {string} */ (loss.loss)] ?? "";
  const square = primal === undefined && paid === undefined && loss.cap ? "½aᵀKa" : "½‖w‖²";
  return [
    primal !== undefined && el("p", {}, `${t("loss.primal")} `, reading(parts.join(" + "), primal, "primal", 5)),
    dual !== undefined &&
      el("p", {}, `${t("loss.dual")} `, reading(`${gain}−${gain && " "}${square}`, dual, "dual", 5)),
  ];
}
