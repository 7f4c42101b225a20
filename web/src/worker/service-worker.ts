// Keeps one whole version of the site for offline play. A new version takes over only once all of it is here.

import { CACHE_PREFIX, ENCODERS, FIRST_VISIT, isLanguageFile, LANGUAGES, PICTURES } from "../caches";
import { type Message, notify, openTable } from "./notifications";
import { nearestLanguage } from "../nearest-language";

declare const self: ServiceWorkerGlobalScope;
/** Set by tools/assemble.ts. */
declare const SITE: {
  version: string;
  icon: string;
  /** The integrity hash of all that the page needs. */
  files: Record<string, string>;
  /** The same for the encoders, which the page fetches when it first needs them. */
  encoders: Record<string, string>;
  languageFolder: string;
  /** The files that each language needs from that folder, with its words first. */
  languages: Record<string, string[]>;
};

const CACHE = CACHE_PREFIX + SITE.version;
const PAGE = "index.html";
/** The cache of a version that has every language's words in its game, and so keeps no trace of the one in use. */
const ONLY_FONTS = `${CACHE_PREFIX}fonts`;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json() as Message, SITE.icon)));
self.addEventListener("notificationclick", (event) => event.waitUntil(openTable(event.notification, PAGE)));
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

/** The files of another version in that cache. */
async function staleIn(cache: string): Promise<Request[]> {
  const kept = (await caches.has(cache)) ? await (await caches.open(cache)).keys() : [];
  return kept.filter(({ url }) => !url.includes(SITE.languageFolder));
}

/** Keeps this version's copy of each file. Without one that a language needs, the update must wait. */
async function keep(names: string[], cache: Cache): Promise<void> {
  const needed = Object.values(SITE.languages).flat();
  const keepOne = async (name: string) => {
    const url = SITE.languageFolder + name;
    const file = await ((await caches.match(url)) ?? (await fetch(url))).arrayBuffer();
    if (isLanguageFile(name, file)) await cache.put(url, new Response(file));
    else if (needed.includes(name)) throw new Error(`The host lacks ${url}`);
  };
  await Promise.all([...new Set(names)].map(keepOne));
}

/** Whoever has played in a language must find this version's words and fonts for it offline too. */
async function renewLanguages(): Promise<void> {
  const stale = [...(await staleIn(LANGUAGES)), ...(await staleIn(ONLY_FONTS))];
  const names = stale.map(({ url }) => url.slice(url.lastIndexOf("/") + 1));
  if (await caches.has(ONLY_FONTS)) {
    // A worker can read the browser's languages, but not which one the player has chosen.
    const tags = Object.keys(SITE.languages);
    names.push(...(SITE.languages[nearestLanguage(tags, navigator.languages)] ?? []));
    const words = Object.values(SITE.languages).flatMap(([words]) => words ?? []);
    await keep(
      words.filter((name) => !names.includes(name)),
      await caches.open(CACHE),
    );
  }
  await keep(names, await caches.open(LANGUAGES));
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  try {
    // Whoever has made a picture must be able to make the next one offline too.
    const files = Object.entries({ ...SITE.files, ...((await caches.has(ENCODERS)) ? SITE.encoders : {}) });
    await Promise.all(files.map(async ([url, hash]) => cache.put(url, await fetchFile(url, hash))));
    await renewLanguages();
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
    (name) =>
      name.startsWith(CACHE_PREFIX) &&
      ![CACHE, ENCODERS, FIRST_VISIT, LANGUAGES, ONLY_FONTS, PICTURES].includes(name),
  );
  // The version before stays, for a page that is loading it at this moment.
  await Promise.all([FIRST_VISIT, ONLY_FONTS, ...others.slice(0, -1)].map((name) => caches.delete(name)));
  const languages = await caches.open(LANGUAGES);
  await Promise.all((await staleIn(LANGUAGES)).map((file) => languages.delete(file)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.slice(new URL(self.registration.scope).pathname.length) || PAGE;
  const copy = await caches.match(path, path.startsWith("assets/") ? {} : { cacheName: CACHE });
  return copy ?? fetch(request);
}
