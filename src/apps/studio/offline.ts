// The service worker of a studio that has no server. It keeps the studio's own files, so that it works offline.
import { WORKER_POLICIES } from './shell.js';

/** `casewright studio` puts this in front of the script. */
declare const OFFLINE: {
  version: string;
  /** Fetched at once. */
  first: string[];
  /** The typesetter and its like, which are large. Each is kept once it has been used. */
  later: string[];
};

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** TypeScript cannot have the types of a page and of a service worker in one project. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
const prefix = `casewright-studio ${scope} `;
const name = prefix + OFFLINE.version;
const own = new Set([...OFFLINE.first, ...OFFLINE.later]);

// A new version waits until every tab of the old one is closed, so that no page mixes the two.
worker.addEventListener('install', (event) => event.waitUntil(Promise.all(OFFLINE.first.map(keep))));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const path = event.request.url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (event.request.url.startsWith(scope) && own.has(path)) event.respondWith(keptOrFetched(path));
});

async function keep(path: string): Promise<void> {
  await (await keptOrFetched(path)).arrayBuffer();
}

async function takeOver(): Promise<void> {
  for (const old of await caches.keys()) if (old.startsWith(prefix) && old !== name) await caches.delete(old);
  await worker.clients.claim();
}

async function keptOrFetched(path: string): Promise<Response> {
  const cache = await caches.open(name);
  const kept = await cache.match(path);
  if (kept) return kept;
  const fetched = await fetch(path, { cache: 'no-cache' });
  if (!fetched.ok) throw new Error(`${path} could not be fetched.`);
  // A plain web host sends no policy, and a worker cannot give itself one.
  const headers = new Headers(fetched.headers);
  const policy = WORKER_POLICIES.get(path);
  if (policy) headers.set('Content-Security-Policy', policy);
  const copy = new Response(fetched.body, { headers });
  const answer = copy.clone();
  // The answer ends only once the copy is kept, so that whoever has read it can count on that.
  const keeping = cache.put(path, copy).catch(() => {});
  return new Response(answer.body?.pipeThrough(new TransformStream({ flush: () => keeping })), { headers });
}
