// The service worker, which keeps one version of the editor for when there is no network.
//
// All but the page lies in a folder that is named after its contents. So the page comes from the
// network if it can, and a returning visitor has a new version at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "{{version}}";
/** The build that this browser does not use. */
const OTHER_BUILD = "Suspending" in WebAssembly ? "asyncify" : "jspi";
/** The page adds the translations that it uses. */
const FILES = "{{files}}".split(" ").filter((file) => !file.startsWith(OTHER_BUILD) && !file.includes(".po."));
/** After this, a network that does not answer counts as none. */
const PATIENCE_MILLISECONDS = 3000;

const HOME = worker.registration.scope;
const CACHE = `gridstep ${HOME}${VERSION}/`;
const PREFIX = `gridstep ${HOME}version-`;

async function install() {
  const cache = await caches.open(CACHE);
  const page = new Request("index.html", { cache: "no-cache" });
  await cache.addAll([page, ...FILES.map((file) => `${VERSION}/${file}`)]);
  await worker.skipWaiting();
}

async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} file */
function kept(file) {
  return caches.match(file, { cacheName: CACHE });
}

/** @param {string} address */
async function latestPage(address) {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const fresh = await fetch(address, { cache: "no-cache", signal }).catch(() => undefined);
  const page = fresh?.ok ? fresh : ((await kept("index.html")) ?? fresh);
  // Some hosts redirect `index.html`, and a browser shows no response that remembers a redirect.
  return page ? new Response(await page.blob(), page) : Response.error();
}

/**
 * One is missing once an updated browser asks for the other build.
 * @param {string} address
 */
async function versionedFile(address) {
  if (!(await kept(address))) await (await caches.open(CACHE)).add(address).catch(console.warn);
  return (await kept(address)) ?? fetch(address);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(latestPage(address));
  } else if (address.startsWith(`${HOME}${VERSION}/`)) {
    event.respondWith(versionedFile(address));
  }
});
