// Serves one whole release from a cache. The server or the export defines RELEASE above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the app may share this origin, and so its caches.
const FAMILY = `stool-solitaire ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;

// The page is cached under the folder's address, since some hosts redirect index.html there.
/** @param {string} name */
const addressOf = (name) => new URL(name, location.href).href.replace(/\/index\.html$/, "/");

/** Fetch a file, or throw if it is not this release's. A host may be halfway through an update. @param {string} name */
async function fetchChecked(name) {
  const response = await fetch(addressOf(name), {
    cache: "reload",
    integrity: RELEASE.files[name],
  });
  if (!response.ok) throw new Error(`${name} is missing`);
  return response;
}

/** Cache whichever files the copy lacks: all of them, or none. */
async function fill() {
  const cache = await caches.open(CACHE);
  const held = (await cache.keys()).map((request) => request.url);
  const missing = Object.keys(RELEASE.files).filter((name) => !held.includes(addressOf(name)));
  const responses = await Promise.all(missing.map(fetchChecked));
  await Promise.all(missing.map((name, place) => cache.put(addressOf(name), responses[place])));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = addressOf(request.url.split(/[?#]/)[0]);
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
// A browser may clear the cache and keep the worker, so each visit asks for the copy to be repaired.
worker.addEventListener("message", (event) => event.waitUntil(fill().catch(() => {})));
