// The service worker of a hosted page. The page is one file, so a stored copy is always whole, and
// the server's copy is preferred, so a new release is seen at the next visit.
/* global self, caches, fetch, setTimeout, URL */

const page = self.registration.scope;
const patienceMs = 3000;

async function download() {
  const response = await fetch(page, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const store = await caches.open("twentyfour");
  await store.put(page, response.clone());
  return response;
}

async function answer(event) {
  const stored = await caches.match(page);
  if (!stored) {
    event.waitUntil(download());
    return fetch(event.request);
  }
  const latest = download().catch(() => stored);
  event.waitUntil(latest);
  return Promise.race([latest, new Promise((give) => setTimeout(give, patienceMs, stored))]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(download().then(() => self.skipWaiting()));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if ([page, `${page}index.html`].includes(origin + pathname)) event.respondWith(answer(event));
});
