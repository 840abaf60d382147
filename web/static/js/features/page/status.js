/** @import { Store } from "../../state/store.js" */
import { boot, t } from "../../state/boot.js";
import {
  defaultMachine,
  INSEPARABLE,
  isUnsuited,
  machineOf,
  UNLABELLED_DATA,
  withFields,
} from "../../state/machines.js";
import { namingControl } from "../../state/names.js";
import { isUnfinished } from "../../state/suited.js";
import { fill, find } from "../../widgets/dom.js";
import { notify } from "../../widgets/notices.js";
import { noHardMargin } from "./remedy.js";

/** An answer that comes sooner than this changes nothing but the pictures. */
const QUICK_MS = 150;
/** A shorter wait for the server is over before a notice of it could be read. */
const LONG_WAIT_MS = 1000;

/**
 * Says when the pictures are not of the scene that the controls describe, and why.
 * @param {import("../app.js").App} app
 */
export function mountStatus({ store }) {
  const activity = find("#activity");
  const show = () => {
    const { status, shown } = store;
    document.documentElement.dataset.status = status;
    const draft = status === "working" && shown?.final === false ? shown.picture.report : null;
    const working = draft ? t("status.progress", { count: draft.iterations }) : t("status.working");
    fill(activity, store.queued.includes("") ? t("queue.short") : working);
  };
  store.on(["picture", "queue"], show);
  store.followModel(() => document.documentElement.classList.toggle("model-hidden", !store.withModel));
  markStale(store);
  explainQueue(store);
  store.on("status", () => {
    show();
    const { status, refusal, shown, scene } = store;
    if (status === "offline") return notify("status", { text: t("status.offline"), tone: "news", lasting: true });
    // A drawing that lacks a class is unfinished, not wrong, and its pane asks for the rest.
    if (!refusal || isUnfinished(scene)) return notify("status", null);
    if (refusal.code === INSEPARABLE) return notify("status", noHardMargin(store, refusal));
    const staysOpen = scene.data.points || isUnsuited(refusal) || refusal.code === "error.busy";
    if (!shown && !staysOpen && scene !== boot.tables.scene) {
      // There is no last good picture to keep, so the page opens on the default.
      notify("link", { text: t("link.refused", { cause: namingControl(refusal.message) }) });
      return store.setScene({ machine: undefined, ...boot.tables.scene }, { window: undefined });
    }
    const last = store.accepted === scene ? shown?.scene : store.accepted;
    const canRevert = shown && last && last !== scene && last.data.points === scene.data.points;
    const action = canRevert
      ? { label: t("status.revert"), run: () => store.setScene({ machine: undefined, ...last }) }
      : undefined;
    const second = offerMachine(store, refusal);
    notify("status", { text: namingControl(refusal.message), action, second, lasting: true });
  });
  show();
}

/**
 * The offer of a machine that the data allows: SVR if it has no labels, or one with the nearest ν or component.
 * @param {Store} store
 * @param {import("../../state/types.js").Refusal} refusal
 */
function offerMachine(store, { code, limit }) {
  if (code === UNLABELLED_DATA)
    return { label: t("machine.svr.use"), run: () => store.setScene({ machine: defaultMachine("svr") }) };
  if (!limit) return undefined;
  const name = machineOf(store.scene).task === "describe" ? "component" : "nu";
  const machine = withFields(store.scene.machine, { [name]: limit });
  return { label: t(`machine.${name}.use`, { [name]: limit }), run: () => store.setScene({ machine }) };
}

/**
 * Marks the panes while their pictures are behind the controls.
 * @param {Store} store
 */
function markStale(store) {
  const panes = find("#panes");
  /** @type {number | undefined} */
  let timer;
  const mark = () => {
    const busy = String(store.status === "working");
    if (panes.ariaBusy !== busy) panes.ariaBusy = busy;
    panes.toggleAttribute("data-behind", store.status !== "ready" && !store.inseparable);
  };
  const follow = () => {
    clearTimeout(timer);
    if (store.status === "working") timer = setTimeout(mark, QUICK_MS);
    else mark();
  };
  store.on("status", follow);
  store.on("settled", () => store.shown?.bare && mark());
  follow();
}

/** @param {Store} store */
function explainQueue(store) {
  /** @type {number | undefined} */
  let timer;
  store.on("queue", () => {
    if (store.queued.length > 0) {
      timer ??= setTimeout(() => notify("queue", { text: t("queue.long"), tone: "news" }), LONG_WAIT_MS);
      return;
    }
    clearTimeout(timer);
    timer = undefined;
    notify("queue", null);
  });
}
