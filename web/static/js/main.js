import { start } from "./features/app.js";
import { server } from "./transport/server.js";

/** Exported for the browser tests, which check the drawing against it. */
export const app = document.getElementById("old-browser")?.hidden && start(server);
