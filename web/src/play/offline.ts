// The service worker, which keeps the game's page and its files for when there is no network. Its scope is the whole site,
// since a Worker's script must be within it too.
interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(answer: Promise<Response>): void;
}

/** The server's /service-worker.js sets `assets`, and then imports this. */
const worker = self as unknown as { assets: string; skipWaiting(): Promise<void>; clients: { claim(): Promise<void> } };
const files = ["play.js", "play.css", "play.wasm", "play-worker.js", "sound-thread.js", "sound.wasm", "material-icons.woff2", "icon.svg"];
const cachePrefix = "game ";
const cacheName = cachePrefix + worker.assets;
/** A network that is slower than this to answer is taken to be down. */
const patienceMs = 4000;

async function keepFiles(): Promise<void> {
  await (await caches.open(cacheName)).addAll(["/play", ...files.map((name) => `${worker.assets}/${name}`)]);
  await worker.skipWaiting();
}

async function dropOlderFiles(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

function kept(request: RequestInfo): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreVary: true });
}

/** The server's own comes first, so that the game is of the server's version. */
async function page(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  return answer?.ok ? answer : ((await kept("/play")) ?? fresh);
}

addEventListener("install", (event) => { (event as Extendable).waitUntil(keepFiles()); });
addEventListener("activate", (event) => { (event as Extendable).waitUntil(dropOlderFiles()); });
addEventListener("fetch", (given) => {
  const event = given as Fetching;
  const { pathname } = new URL(event.request.url);
  if (pathname === "/play") event.respondWith(page(event.request));
  else if (pathname.startsWith(worker.assets)) event.respondWith(kept(event.request).then((copy) => copy ?? fetch(event.request)));
});
