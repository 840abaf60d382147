export { mountLinkedViews as mountTrick } from "./linked.js";

/** @type {import("../page/drawer.js").Tab[]} */
export const trickTabs = [
  { name: "probe", load: () => import("./probe.js") },
  { name: "trick", load: () => import("./roads.js") },
  { name: "twice", load: () => import("./twice.js") },
  { name: "savings", load: () => import("./savings.js") },
  { name: "support", load: () => import("./support.js") },
  { name: "gram", load: () => import("./gram.js") },
  { name: "solver", load: () => import("./solver.js") },
];
