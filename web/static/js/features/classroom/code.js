import { serverUrl } from "../../state/boot.js";

export const CODE_LENGTH = 8;

/**
 * A code as it was issued, however it was typed.
 * @param {string} text
 */
export function tidy(text) {
  // Chinese keyboards type full-width letters.
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/**
 * A code in two halves, for reading aloud.
 * @param {string} code
 */
export function spaced(code) {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`.trim();
}

/**
 * @param {string} code
 * @param {Record<string, string>} query
 */
export function roomUrl(code, query) {
  return serverUrl(`r/${code}`, query).href;
}

/** The code in the address bar, or null if that is no room's address. */
export function codeInAddress() {
  const rooms = serverUrl("r/").pathname;
  if (!location.pathname.startsWith(rooms)) return null;
  const typed = new URLSearchParams(`code=${location.pathname.slice(rooms.length)}`).get("code") ?? "";
  return tidy(typed).slice(0, 2 * CODE_LENGTH) || "-";
}
