// The service worker of a hosted page, which it stores under the address that the page gives. That
// is one file, so a stored copy is always whole, and the server's copy is preferred, so a new release
// is seen at the next visit.
/* global self, caches, fetch, setTimeout, URL */

const folder = self.registration.scope;
const patienceMs = 3000;

async function download(address) {
  const response = await fetch(address, { cache: "no-cache", redirect: "manual" });
  if (response.type === "opaqueredirect") return response;
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const store = await caches.open("twentyfour");
  await store.put(address, response.clone());
  return response;
}

/** The folder and its index.html may both lead to the page, but only the server can say so. */
async function fetchOrRecall(request) {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(`${folder}index.html`)) ?? caches.match(folder);
  }
}

async function answer(event) {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const stored = await caches.match(address);
  if (!stored) {
    const mayBeThePage = [folder, `${folder}index.html`].includes(address);
    return mayBeThePage ? fetchOrRecall(event.request) : fetch(event.request);
  }
  const latest = download(address).catch(() => stored);
  event.waitUntil(latest);
  return Promise.race([latest, new Promise((give) => setTimeout(give, patienceMs, stored))]);
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("message", (event) => {
  event.waitUntil(caches.match(event.data).then((stored) => stored ?? download(event.data)));
});

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(answer(event));
});
