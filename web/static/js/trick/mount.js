/** @param {import("../main.js").App} _app */
export function mountTrick(_app) {}

/** @type {import("../page/drawer.js").Tab[]} */
export const trickTabs = [];
