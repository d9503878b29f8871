// The service worker, which keeps a copy of the site for when there is no network.

/** The parts of a service worker's scope that are used here. TypeScript has its types only in place of a page's. */
interface Scope {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** A network that is slower than this is taken to be away. */
const PATIENCE = 4000;
const AT_ONCE = 4;

const scope = self as unknown as Scope;
const site = scope.registration.scope;
const settings = new URL(location.href).searchParams;
const version = settings.get("version") ?? "";
const copyName = `rulelab ${site} ${version}`;

async function copyTheSite(): Promise<void> {
  const copy = await caches.open(copyName);
  const files = (await (await fetch("rulelab-files.json", { cache: "no-cache" })).json()) as string[];
  const languages = files
    .filter((file) => file.endsWith("/course.json"))
    .map((file) => file.replace("course.json", ""));
  const other = languages.filter((folder) => folder !== `${settings.get("language") ?? ""}/`);
  const wanted = files.filter((file) => other.every((folder) => !file.startsWith(folder)));
  const fetchAll = async () => {
    for (let file = wanted.pop(); file; file = wanted.pop()) await copy.add(new Request(file, { cache: "no-cache" }));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchAll));
  await scope.skipWaiting();
}

async function dropOlderCopies(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(`rulelab ${site} `) && name !== copyName) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** A page comes from the network if it can, so that a newer site is seen at once. */
async function answer(request: Request): Promise<Response> {
  const address = new URL(request.url);
  const path = address.pathname.endsWith("/") ? `${address.pathname}index.html` : address.pathname;
  const kept = await (await caches.open(copyName)).match(path);
  if (!kept) return fetch(request);
  if (address.search === `?${version}`) return kept;
  // A file of a newer site must not be stood in for by an older one, however slowly it comes.
  if (address.search) return fetch(request);
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fetch(request).catch(() => kept), late]);
}

scope.addEventListener("install", (event) => {
  event.waitUntil(copyTheSite());
});
scope.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderCopies());
});
scope.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(site)) event.respondWith(answer(event.request));
});
