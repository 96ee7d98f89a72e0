// Serves one whole release from a cache. The server or the export defines RELEASE above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the app may share this origin, and so its caches.
const FAMILY = `stool-solitaire ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.version;

// The page is cached under the folder's address, since some hosts redirect index.html there.
/** @param {string} name */
const addressOf = (name) => new URL(name, location.href).href.replace(/\/index\.html$/, "/");

/** Cache the release, unless it is there. Throw if the host is halfway through an update. */
async function fill() {
  const cache = await caches.open(CACHE);
  const addresses = RELEASE.files.map(addressOf);
  if ((await cache.keys()).length === addresses.length) return;
  const copies = addresses.map(async (address) => {
    const response = await fetch(address, { cache: "reload" });
    const headers = new Headers(response.headers);
    headers.delete("Vary"); // Or a request with other headers would miss the copy.
    return { address, headers, content: await response.blob() };
  });
  const files = await Promise.all(copies);
  const whole = await new Blob(files.map((file) => file.content)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", whole));
  if (btoa(String.fromCharCode(...digest)) !== RELEASE.version) throw new Error("mixed releases");
  await Promise.all(
    files.map(({ address, headers, content }) =>
      cache.put(address, new Response(content, { headers })),
    ),
  );
}

/**
 * Drop the older releases, unless a page that may still load from one is open.
 * @param {string} script Its address tells the release of the page that asks.
 */
async function tidy(script) {
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  const isCurrent = RELEASE.files.map(addressOf).includes(script) && !(installing || waiting);
  if (!isCurrent || pages.length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = addressOf(request.url.split(/[?#]/)[0]);
  const current = await caches.match(address, { cacheName: CACHE });
  return current ?? (await caches.match(address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
  // A browser that can will read these from the cache itself, which is quicker than asking here.
  // A page of the last version needs it to search every cache. Chromium and WebKit do, though the
  // specification does not promise it. Elsewhere that page would have to fetch its code.
  for (const requestDestination of ["script", "style"])
    event.addRoutes?.({ condition: { requestDestination }, source: "cache" });
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
// A browser may clear the cache and keep the worker, so each visit asks for a repair.
worker.addEventListener("message", (event) =>
  event.waitUntil(Promise.allSettled([fill(), tidy(event.data)])),
);
