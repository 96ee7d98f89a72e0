// Serves one whole release from a cache. The server or the export defines RELEASE above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the app may share this origin, and so its caches.
const FAMILY = `stool-solitaire ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.folder;

// The page is cached under the folder's address, since some hosts redirect index.html there.
/** @param {string} name */
const addressOf = (name) => new URL(name, location.href).href.replace(/\/index\.html$/, "/");

/** @param {string} name */
async function download(name) {
  const response = await fetch(addressOf(name), { cache: "reload" });
  if (!response.ok) throw new Error(`${name} is missing`);
  const headers = new Headers(response.headers);
  headers.delete("Vary"); // Or a request with other headers would miss the copy.
  return { name, headers, content: await response.blob() };
}

/**
 * Say whether these files are all of this release. Hosts change white space, and add to the page.
 * @param {{name: string, content: Blob}[]} files
 */
async function isThisRelease(files) {
  const page = await files.find(({ name }) => name === "index.html")?.content.text();
  const code = files.filter(({ name }) => name.startsWith(RELEASE.folder));
  const texts = await Promise.all(code.map(({ content }) => content.text()));
  const bare = new TextEncoder().encode(texts.join("").replace(/[\t-\r ]/g, ""));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bare));
  const inHex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return page?.includes(RELEASE.folder) && inHex === RELEASE.digest;
}

/** Cache the release, unless it is there. Return how that went, as a key of ROAD. */
async function fill() {
  const cache = await caches.open(CACHE);
  if ((await cache.keys()).length === RELEASE.files.length) return "ready";
  const files = await Promise.all(RELEASE.files.map(download));
  if (!(await isThisRelease(files))) return "changed";
  await Promise.all(
    files.map(({ name, headers, content }) =>
      cache.put(addressOf(name), new Response(content, { headers })),
    ),
  );
  return "ready";
}

/** @type {Record<string, string>} By the name of the error. Any other is the host's doing. */
const FAILURES = { TypeError: "no signal", QuotaExceededError: "no room" };
/** @type {Promise<string> | undefined} All who ask share one download. */
let filling;
const prepare = () =>
  (filling ??= fill()
    .catch((error) => FAILURES[error.name] ?? "changed")
    .finally(() => (filling = undefined)));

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
  const takeOver = (/** @type {string} */ state) =>
    state === "ready" ? worker.skipWaiting() : Promise.reject(new Error(state));
  event.waitUntil(prepare().then(takeOver));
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
worker.addEventListener("message", (event) => {
  const answered = prepare().then((state) => event.ports[0]?.postMessage(state));
  event.waitUntil(Promise.allSettled([answered, tidy(event.data)]));
});
