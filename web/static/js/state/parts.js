/** The gzipped parts of a page with no server, as web/site lays them out. */

/**
 * @type {{langs: string[], root?: string, parts?: Record<string, {path: string, size: number}>}}
 * A page that is one file has no root, and holds its parts.
 */
export const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");

/** Resolved now, since the page's address changes later. */
export const siteRoot = manifest.root ? new URL(manifest.root, location.href).href : null;

/** A download that brings nothing for this long is given up. */
const STALL_MS = 30000;

/**
 * @param {string} name
 * @param {(share: number) => void} [onProgress] Told of a download.
 * @returns {Promise<Blob>} The part, still gzipped.
 */
export async function loadPart(name, onProgress = () => {}) {
  const file = manifest.parts?.[name];
  if (!file) return new Blob([readBlock(document.getElementById(`part-${name}`)?.textContent ?? "")]);
  // A part's name changes with its content, so a stored copy is right, unless it is a refusal or is cut short.
  return download(file, "force-cache", onProgress).catch(() => download(file, "reload", onProgress));
}

/**
 * @param {{path: string, size: number}} file
 * @param {RequestCache} cache
 * @param {(share: number) => void} onProgress
 */
async function download(file, cache, onProgress) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  const { ok, body } = await fetch(siteRoot + file.path, { cache, signal: stalled.signal });
  if (!ok || !body) throw new Error(`${file.path} is missing`);
  const reader = body.getReader();
  const chunks = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
    chunks.push(read.value);
    size += read.value.length;
    onProgress(size / file.size);
  }
  clearTimeout(timer);
  if (size !== file.size) throw new Error(`${file.path} is damaged`);
  return new Blob(chunks);
}

/** @param {Blob} part */
export const unpack = (part) => new Response(part.stream().pipeThrough(new DecompressionStream("gzip")));

/** @param {string} name */
export const textOf = async (name) => unpack(await loadPart(name)).text();

/** @param {string} source */
export function runScript(source) {
  document.head.append(Object.assign(document.createElement("script"), { textContent: source }));
}

/** @param {string} text As webpage.Block writes it. */
function readBlock(text) {
  const words = new DataView(new ArrayBuffer(Math.floor(text.length / 5) * 4));
  for (let at = 0, next = 0; at < words.byteLength; at += 4) {
    let word = 0;
    for (let digit = 0; digit < 5; digit++) {
      const code = text.charCodeAt(next++);
      word = word * 85 + (code === 126 ? 20 : code - 40);
    }
    words.setUint32(at, word);
  }
  return new Uint8Array(words.buffer, 4, words.getUint32(0));
}
