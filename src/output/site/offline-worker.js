// The service worker of a site, by which it opens with no network. The site writes `SITE` above this text:
// its `version`, and the addresses of its `files`. Every address but a page's changes with its content.
const PATIENCE_MS = 4000;
const FAMILY = `casewright ${registration.scope} `;
const CACHE = FAMILY + SITE.version;

/** Hosts serve a page under several addresses: `a/index.html` as `a/`, and `a.html` as `a`. */
function keyOf(address, isPage) {
  const url = new URL(address, registration.scope);
  return isPage ? url.origin + url.pathname.replace(/(index)?\.html$/, '') : url.href;
}

const KEYS = new Map(SITE.files.map((file) => [keyOf(file, file.endsWith('.html')), file]));

async function keepAll() {
  const cache = await caches.open(CACHE);
  const keep = async ([key, file]) => {
    const response = await fetch(file, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`${file} is missing.`);
    // A browser will not open a page from a response that was redirected, so this is a copy.
    await cache.put(key, new Response(await response.blob(), { headers: response.headers }));
  };
  await Promise.all([...KEYS].map(keep));
  await skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** A page comes from the network if it can, so that playtesters see the newest draft. */
async function respond(request, key, isPage) {
  const kept = await caches.match(key, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const fresh = fetch(request, { cache: 'no-cache' }).catch(() => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

addEventListener('install', (event) => event.waitUntil(keepAll()));
addEventListener('activate', (event) => event.waitUntil(dropOlder()));
addEventListener('fetch', (event) => {
  const { request } = event;
  const isPage = request.mode === 'navigate';
  const key = keyOf(request.url, isPage);
  if (request.method === 'GET' && KEYS.has(key)) event.respondWith(respond(request, key, isPage));
});
