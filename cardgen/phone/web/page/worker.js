// The service worker: it answers from its own copy of the page, so a phone needs no network.
// A new version changes this file, which makes the browser install it and fetch a new copy.

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);

const VERSION = "{{version}}";
const PAGE = ["index.html", "app.js", "style.css", "font.ttf", "icon.svg"];
// Kept from their first use: the word forms are many times the size of the page.
const EXTRAS = ["forms.js", "icon.png", "manifest.json"];

// Sites under other paths of this host share the caches.
const FAMILY = `cardgen ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.replace(worker.registration.scope, "") || "index.html";
  if ([...PAGE, ...EXTRAS].includes(name)) event.respondWith(answer(name));
});

async function install() {
  const used = await Promise.all(EXTRAS.map((name) => caches.match(name)));
  const names = [...PAGE, ...EXTRAS.filter((_, at) => used[at])];
  const cache = await caches.open(CACHE);
  await Promise.all(names.map(async (name) => cache.put(name, await download(name))));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} name */
async function answer(name) {
  const kept = await caches.match(name, { cacheName: CACHE }).catch(() => null);
  if (kept) return kept;
  const response = await download(name);
  const copy = response.clone();
  // With no room for a copy, the page still gets its file.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(name, copy))
    .catch(() => {});
  return response;
}

/** @param {string} name */
async function download(name) {
  // The query gets past any cache that still holds an older version.
  const response = await fetch(`${name}?${VERSION}`);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  const type = response.headers.get("content-type") ?? "";
  // A Wi-Fi's sign-in page, or a host's page for a missing file, must not be kept as a script.
  if (type.includes("html") && name !== "index.html") throw new Error(`${name}: ${type}`);
  // Some hosts redirect index.html, and a browser refuses a redirected answer for a page.
  return new Response(await response.blob(), { headers: { "content-type": type } });
}
