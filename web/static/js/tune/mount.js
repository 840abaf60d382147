/** @param {import("../main.js").App} _app */
export function mountTuning(_app) {}

/** @type {import("../page/drawer.js").Tab[]} */
export const tuneTabs = [];
