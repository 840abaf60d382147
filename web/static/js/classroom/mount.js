/** @param {import("../main.js").App} _app */
export function mountClassroom(_app) {}
