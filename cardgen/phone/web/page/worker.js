// The service worker: it answers from its own copy of the page, so a phone needs no network.
// A new version changes this file, which makes the browser install it and fetch a new copy.

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (self);

const VERSION = "{{version}}";
const PAGE = ["index.html", "app.js", "style.css", "icon.svg"];
const LANGUAGES = "{{languages}}".split(" ");
// Kept from their first use, as pictures are: together they are many times the size of the page.
const EXTRAS = [...LANGUAGES, "font.ttf", "forms.js", "icon.png", "manifest.json"];
const PICTURE = /^openmoji\/[\w-]+\.svg$/;

// Sites under other paths of this host share the caches.
const FAMILY = `cardgen ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const name = ownName(event.request.url);
  if (name) event.respondWith(answer(name));
});
// The page names each address that it has loaded.
worker.addEventListener("message", (event) => {
  const name = ownName(event.data);
  if (name) event.waitUntil(answer(name).catch(() => {}));
});

/** @type {(address: string) => ?string} */
function ownName(address) {
  const name = address.split(/[?#]/)[0].replace(worker.registration.scope, "") || "index.html";
  return [...PAGE, ...EXTRAS].includes(name) || PICTURE.test(name) ? name : null;
}

async function oldCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

async function install() {
  const kept = (await oldCaches()).map(async (name) => (await caches.open(name)).keys());
  const used = (await Promise.all(kept)).flat().flatMap(({ url }) => ownName(url) ?? []);
  // The first versions had English built in.
  if (used.length && !used.some((name) => LANGUAGES.includes(name))) used.push("language-en.js");
  const cache = await caches.open(CACHE);
  const copies = [...new Set([...PAGE, ...used])].map(async (name) => {
    const copy = download(name).then((response) => cache.put(name, response));
    // A picture may have left the site, and the phone's own emoji can stand in for it.
    return PICTURE.test(name) ? copy.catch(() => {}) : copy;
  });
  await Promise.all(copies);
  await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await oldCaches()).map((name) => caches.delete(name)));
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
