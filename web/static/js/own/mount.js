/** @param {import("../main.js").App} _app */
export function mountOwnData(_app) {}
