import { codeInAddress } from "./classroom/code.js";
import { mountClassroom } from "./classroom/mount.js";
import { Address, readAddress } from "./core/address.js";
import { Store } from "./core/store.js";
import { Trainer } from "./core/trainer.js";
import { FlatView } from "./flat/flat-view.js";
import { mountLesson } from "./lesson/mount.js";
import { mountOwnData } from "./own/mount.js";
import { mountDataControls } from "./page/data-controls.js";
import { mountDrawer } from "./page/drawer.js";
import { mountFlatCaption } from "./page/flat-caption.js";
import { mountKernelControls } from "./page/kernel-controls.js";
import { mountStatus, notify } from "./page/notices.js";
import { mountPreferences } from "./page/preferences.js";
import { mountPresenting } from "./page/presenting.js";
import { mountSpaceCaption } from "./page/space-caption.js";
import { mountSpaceControls } from "./page/space-controls.js";
import { mountSharing } from "./share/mount.js";
import { SpaceView } from "./space/space-view.js";
import { mountTrick, trickTabs } from "./trick/mount.js";
import { mountTuning, tuneTabs } from "./tune/mount.js";

/**
 * @typedef {object} App What every feature is built on.
 * @property {Store} store
 * @property {Trainer} trainer
 * @property {Address} address
 * @property {FlatView} flat
 * @property {SpaceView} space
 */

const { problem, ...state } = readAddress();
const store = new Store(state);

/** @type {App} Exported for the browser tests, which check the drawing against it. */
export const app = {
  store,
  trainer: new Trainer(store),
  address: new Address(store),
  flat: new FlatView(store),
  space: new SpaceView(store),
};

// A follower's pictures come from the room. For others, the socket opens while the page sets itself up.
if (codeInAddress() === null) app.trainer.connect();
if (problem) notify("link", { text: problem });
mountPreferences(app);
mountStatus(store);
mountDataControls(store);
mountKernelControls(store);
mountFlatCaption(store);
mountSpaceCaption(app);
mountSpaceControls(app);
mountLesson(app);
mountDrawer(app, [...trickTabs, ...tuneTabs]);
mountTrick(app);
mountTuning(app);
mountOwnData(app);
mountSharing(app);
mountClassroom(app);
mountPresenting(app);
app.address.write();
