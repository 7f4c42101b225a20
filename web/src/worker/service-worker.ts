// Keeps one whole version of the site for offline play. A new version takes over only once all of it is here.

import { CACHE_PREFIX, FIRST_VISIT, FONTS, isFont, PICTURES } from "../caches";

declare const self: ServiceWorkerGlobalScope;
/** Set by tools/assemble.ts. `files` gives the integrity hash of all that the page needs. */
declare const SITE: { version: string; fontFolder: string; files: Record<string, string> };

const CACHE = CACHE_PREFIX + SITE.version;
const PAGE = "index.html";

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const { scope } = self.registration;
  // A request to the server that passed through here could not be cancelled.
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}api/`)) {
    event.respondWith(answer(event.request));
  }
});

/** The page is checked by its version and not by a hash, as some hosts add scripts to pages. */
async function fetchPage(): Promise<Response> {
  const html = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!html.includes(SITE.version)) throw new Error("The host has another version of the page.");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

async function fetchFile(url: string, integrity: string): Promise<Response> {
  const fetchAnew = () => fetch(url, { integrity, cache: "reload" });
  if (!url.startsWith("assets/")) return fetchAnew();
  // These are named for their contents, so any copy will do.
  return (await caches.match(url)) ?? fetch(url, { integrity, cache: "force-cache" }).catch(fetchAnew);
}

async function keptFonts(): Promise<{ cache: Cache; stale: Request[] }> {
  const cache = await caches.open(FONTS);
  return { cache, stale: (await cache.keys()).filter(({ url }) => !url.includes(SITE.fontFolder)) };
}

/** Whoever plays in Chinese or Japanese must find this version's fonts offline too. */
async function renewFonts(): Promise<void> {
  const { cache, stale } = await keptFonts();
  const renew = async (old: Request) => {
    const url = SITE.fontFolder + old.url.slice(old.url.lastIndexOf("/") + 1);
    const file = await (await fetch(url)).arrayBuffer();
    if (isFont(file)) await cache.put(url, new Response(file));
  };
  await Promise.all(stale.map(renew));
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  try {
    const files = Object.entries(SITE.files);
    await Promise.all(files.map(async ([url, hash]) => cache.put(url, await fetchFile(url, hash))));
    await renewFonts();
    await cache.put(PAGE, await fetchPage());
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  // An open page holds all that it needs in memory, so there is no need to wait until it closes.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const names = await caches.keys();
  const others = names.filter(
    (name) => name.startsWith(CACHE_PREFIX) && ![CACHE, FIRST_VISIT, FONTS, PICTURES].includes(name),
  );
  // The version before stays, for a page that is loading it at this moment.
  await Promise.all([FIRST_VISIT, ...others.slice(0, -1)].map((name) => caches.delete(name)));
  const { cache, stale } = await keptFonts();
  await Promise.all(stale.map((font) => cache.delete(font)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length) || PAGE;
  const copy = await caches.match(path, path.startsWith("assets/") ? {} : { cacheName: CACHE });
  return copy ?? fetch(request);
}
