/** A site's service worker, which keeps it on the device. web/site puts `contents` before this. */

/** @type {any} A ServiceWorkerGlobalScope, whose types clash with the page's. */
const worker = self;
/** @type {{pages: Record<string, string>, needed: string[], lazy: string[]}} Paths from the site's root. */
// @ts-expect-error
const { pages, needed, lazy } = contents;
const files = [...needed, ...lazy];
/** @type {string} Other sites may share the origin, so this also names the cache. */
const root = worker.registration.scope;
/** How long a page waits for a newer copy before it opens the one that is kept. */
const PATIENCE_MS = 3000;
/** A part of any copy. A browser may put off a newer script for minutes, so this one serves what that has kept. */
const PART = /^static\/[a-z-]+\.[0-9a-f]{12}\.bin$/;

/** @param {string} url */
const pathOf = (url) => url.replace(/[?#].*/, "").slice(root.length);
/** @param {string} path A part's, without what changes with its content. */
const stemOf = (path) => path.split(".")[0];

/**
 * A file from the cache, or else from the network and into the cache.
 * @param {string} path
 * @param {RequestCache} [from]
 */
async function load(path, from = "force-cache") {
  const cache = await caches.open(root);
  const kept = from !== "reload" && (await cache.match(root + path));
  if (kept) return { response: kept, stored: Promise.resolve() };
  const response = await fetch(root + path, { cache: from });
  // A host may answer any address with a page of its own.
  const sound = response.ok && !response.headers.get("Content-Type")?.includes("html");
  const stored = sound ? cache.put(root + path, response.clone()) : Promise.reject(new Error(`${path} is missing`));
  return { response, stored };
}

/** @param {string} path */
const keep = async (path) => (await load(path)).stored.catch(async () => (await load(path, "reload")).stored);

/** A newer copy takes over only when it has all that the last one had. */
async function install() {
  const cache = await caches.open(root);
  const used = (await cache.keys()).map(({ url }) => stemOf(pathOf(url)));
  await Promise.all([...needed, ...lazy.filter((path) => used.includes(stemOf(path)))].map(keep));
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  for (const [path, page] of Object.entries(pages)) await cache.put(root + path, new Response(page, { headers }));
  await worker.skipWaiting();
}

async function activate() {
  const cache = await caches.open(root);
  const ours = [...files, ...Object.keys(pages)];
  // A still newer copy may be storing its own files by now.
  const stored = worker.registration.installing || worker.registration.waiting ? [] : await cache.keys();
  for (const request of stored) if (!ours.includes(pathOf(request.url))) await cache.delete(request);
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function openPage(request, path) {
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS));
  const newest = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => null), late]);
  if (newest instanceof Response && newest.status < 500) return newest;
  return (await caches.match(root + path, { cacheName: root })) ?? fetch(request);
}

/** @param {any} event */
function answer(event) {
  const { request } = event;
  if (!request.url.startsWith(root)) return;
  const path = pathOf(request.url);
  if (files.includes(path) || PART.test(path)) {
    const loading = load(path, request.cache);
    event.respondWith(loading.then(({ response }) => response));
    // A full disk must not keep a file from the page.
    event.waitUntil(loading.then(({ stored }) => stored).catch(() => {}));
  } else if (request.mode === "navigate") {
    const page = path.replace(/index\.html$/, "");
    if (Object.hasOwn(pages, page)) event.respondWith(openPage(request, page));
    else if (pages[`${path}/`]) event.respondWith(Response.redirect(`${root + path}/${new URL(request.url).search}`));
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => files.includes(event.data) && event.waitUntil(keep(event.data));
worker.onfetch = answer;

export {};
