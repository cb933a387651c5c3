// Keeps one whole version of the site for offline play.
//
// Each folder under assets/ is named after its contents and has a cache of its own, so an update
// fetches only the folders that changed. A new worker takes over only once it has every file.
// Pages that are already open go on loading from their own version's folders, which stay until
// no such page is left.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const PREFIX = `pyramid:${new URL(ROOT).pathname}:`; // one host may hold several copies
const PARTS = [...Object.keys(SITE.assets), ...SITE.stable];
const FILES = [...PARTS, ...SITE.pages];

/** @param {string} path */
function cacheName(path) {
  return PREFIX + (path.startsWith("assets/") ? path.split("/", 2).join("/") : SITE.app);
}

/** @param {string} path */
function stored(path) {
  return caches.match(ROOT + path, { cacheName: cacheName(path), ignoreVary: true });
}

/** @param {string} path */
async function download(path) {
  const integrity = SITE.assets[path];
  const fresh = () => fetch(ROOT + path, { integrity, cache: "reload" });
  // The page has just fetched most assets, so the browser's own cache is tried first.
  const response = await (integrity
    ? fetch(ROOT + path, { integrity, cache: "force-cache" }).catch(fresh)
    : fresh());
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  if (!SITE.pages.includes(path)) return response;
  // Hosts may add to a page, so it has no checksum; naming our folder proves its version.
  const page = await response.text();
  if (!page.includes(SITE.app)) throw new Error("The page belongs to another version.");
  return new Response(page, response); // a redirected response cannot answer a navigation
}

/** @param {string} path */
async function store(path) {
  if (await stored(path)) return;
  const response = await download(path);
  await (await caches.open(cacheName(path))).put(ROOT + path, response);
}

/** Fetches whatever is not stored yet. What an interrupted attempt got is kept for the next. */
async function storeAll() {
  await Promise.all(PARTS.map(store));
  await Promise.all(SITE.pages.map(store)); // last, so that a stored page always has its files
}

/** Called for a page of this version. If it is the only page, no one needs the other versions. */
async function dropOtherVersions() {
  const names = await caches.keys();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(ROOT)).length > 1) return;
  const { installing, waiting, active } = worker.registration;
  if (installing || waiting || (worker.serviceWorker ?? active) !== active) return;
  const current = new Set(FILES.map(cacheName));
  const stale = names.filter((name) => name.startsWith(PREFIX) && !current.has(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/**
 * @param {string} script the address of one of the page's scripts, which shows its version
 * @param {ExtendableMessageEvent["source"]} page
 */
async function reportTo(script, page) {
  await storeAll(); // the browser may have evicted files since
  if (script.includes(SITE.app)) await dropOtherVersions();
  page?.postMessage({ stored: SITE.app, cacheName: cacheName(SITE.app) });
}

worker.addEventListener("install", (event) => {
  event.waitUntil(storeAll().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(reportTo(event.data, event.source));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const [asked] = request.url.slice(ROOT.length).split(/[?#]/);
  if (SITE.pages.includes(`${asked}/index.html`)) {
    return event.respondWith(Response.redirect(`${ROOT}${asked}/`));
  }
  const path = asked.replace(/(^|\/)$/, "$1index.html");
  if (!path.startsWith("assets/") && !FILES.includes(path)) return;
  const found = stored(path).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(request)));
});
