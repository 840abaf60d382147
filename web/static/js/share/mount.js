/** @param {import("../main.js").App} _app */
export function mountSharing(_app) {}
