import { Address, readAddress } from "../state/address.js";
import { boot } from "../state/boot.js";
import { Store } from "../state/store.js";
import { Trainer } from "../transport/trainer.js";
import { FlatView } from "../views/flat/flat-view.js";
import { SpaceView } from "../views/space/space-view.js";
import { notify } from "../widgets/notices.js";
import { codeInAddress } from "./classroom/code.js";
import { mountClassroom } from "./classroom/mount.js";
import { mountLesson } from "./lesson/mount.js";
import { mountOwnData } from "./own/mount.js";
import { asOwn } from "./own/source.js";
import { mountDataControls } from "./page/data-controls.js";
import { mountDrawer } from "./page/drawer.js";
import { mountFlatCaption } from "./page/flat-caption.js";
import { mountKernelControls } from "./page/kernel-controls.js";
import { mountMachineControls } from "./page/machine-controls.js";
import { mountOthers } from "./page/others.js";
import { mountPreferences } from "./page/preferences.js";
import { mountPresenting } from "./page/presenting.js";
import { mountRemedy } from "./page/remedy.js";
import { mountSpaceCaption } from "./page/space-caption.js";
import { mountSpaceControls } from "./page/space-controls.js";
import { mountStatus } from "./page/status.js";
import { mountSharing } from "./share/mount.js";
import { open as gram } from "./trick/gram.js";
import { mountLinkedViews } from "./trick/linked.js";
import { open as loss } from "./trick/loss.js";
import { open as probe } from "./trick/probe.js";
import { open as trick } from "./trick/roads.js";
import { open as savings } from "./trick/savings.js";
import { open as solver } from "./trick/solver.js";
import { open as support } from "./trick/support.js";
import { open as openTable } from "./trick/table.js";
import { open as twice } from "./trick/twice.js";
import { open as compare } from "./tune/compare-panel.js";
import { open as models } from "./tune/models-panel.js";
import { open as roc } from "./tune/roc-panel.js";
import { open as tune } from "./tune/tune-panel.js";

/**
 * @typedef {object} App What every feature is built on.
 * @property {Store} store
 * @property {import("../transport/types.js").Transport} transport
 * @property {Trainer} trainer
 * @property {Address} address
 * @property {FlatView} flat
 * @property {SpaceView} space
 *
 * @typedef {(root: HTMLElement, app: App, signal: AbortSignal) => void} OpenPanel
 * Fills the root, which is in the page. All that it starts must end when the signal aborts.
 */

/**
 * Brings the page to life on a transport.
 * @param {App["transport"]} transport
 * @param {Promise<unknown>} [three] Settles once three.js is there, if the page loads that by itself.
 */
export function start(transport, three) {
  /** @param {string} [text] */
  const reportLink = (text) => notify("link", text ? { text } : null);
  const { problem, ...state } = readAddress();
  const store = new Store(state);
  const trainer = new Trainer(store, transport);
  // A follower's pictures come from the room. For others, the session opens while the page sets itself up.
  if (boot.edition !== "server" || codeInAddress() === null) trainer.connect();
  const address = new Address(store, reportLink);
  /** @type {App} */
  const app = {
    store,
    transport,
    trainer,
    address,
    flat: new FlatView(store),
    space: new SpaceView(store, transport, three),
  };

  reportLink(problem);
  mountPreferences(app);
  mountStatus(app);
  mountDataControls(store);
  mountMachineControls(store);
  mountKernelControls(store);
  mountFlatCaption(store);
  mountSpaceCaption(app);
  mountRemedy(app);
  mountSpaceControls(app);
  mountOthers(app);
  mountLesson(app);
  /** @type {OpenPanel} */
  const table = (root, _, signal) => {
    openTable(root, app, signal, { bench, asOwn });
  };
  mountDrawer(app, { probe, trick, twice, savings, loss, table, support, gram, solver, tune, roc, compare, models });
  mountLinkedViews(app);
  const bench = mountOwnData(app);
  mountSharing(app);
  if (boot.edition === "server") mountClassroom(app);
  mountPresenting(app);
  return app;
}
