/** @import { Tables } from "./types.js" */

/**
 * @typedef {object} Boot What the server wrote into the page.
 * @property {"server" | "site" | "file"} edition A site has no classes, and a file no address, imports or exports.
 * @property {string} lang
 * @property {string} otherLang
 * @property {string} root The application's address, relative to the page's.
 * @property {string} public Its address in links for others, or "" if that is the same.
 * @property {Record<string, string>} text
 * @property {Tables} tables
 * @property {import("./cards.js").Card[]} lesson
 * @property {Record<string, string>} [modules] With no server, the module that has each heavy call.
 * @property {{scene: import("./types.js").Scene, view: object, frame: string}[]} [openings] A site's ready pictures.
 * @property {import("./saved.js").Saved} [saved] What a file opens on.
 */

/** @type {Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

const root = new URL(boot.root, location.href);

/**
 * The address of one of the server's paths, under whatever prefix it is served.
 * @param {string} path Without a leading slash.
 * @param {Record<string, string>} [query]
 */
export function serverUrl(path, query = {}) {
  const url = new URL(path, root);
  url.search = new URLSearchParams(query).toString();
  return url;
}

/**
 * Interface text from the catalogue, with its {placeholders} filled.
 * @param {string} key
 * @param {Record<string, string | number | string[]>} [values]
 */
export function t(key, values = {}) {
  if (!(key in boot.text)) console.error(`no text for ${key}`);
  return (boot.text[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * A text that came in every language, in the page's.
 * @param {import("./types.js").Words} words
 */
export const inLanguage = (words) => words[boot.lang];
