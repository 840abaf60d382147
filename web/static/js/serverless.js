/** Starts the page on a worker. launcher.js runs this. */
import { start } from "./features/app.js";
import { showLoading } from "./features/page/loading.js";
import { runScript, textOf } from "./state/parts.js";
import { keepOffline } from "./transport/keeper.js";
import { showOpening } from "./transport/opening.js";
import { workers } from "./transport/workers.js";

const RETRY_MS = 2000;

/** @returns {Promise<void>} */
const loadThree = () =>
  textOf("three").then(runScript, () => new Promise((retry) => setTimeout(retry, RETRY_MS)).then(loadThree));

// The pictures have the network first, and the engine after them.
const three = loadThree();
const transport = workers({ turn: three, onProgress: showLoading, onLoad: keepOffline });

/** The global `kernelscope.app`, for the browser tests. */
export const app = start(transport, three);
showOpening(app.store, app.trainer);
