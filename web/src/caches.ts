// Names the offline copies. Several copies of the site may share an origin, so each name has the site's path.

export const CACHE_PREFIX = `halma ${new URL(".", location.href).pathname} `;

/** The cache of what the page fetched before there was a service worker. */
export const FIRST_VISIT = `${CACHE_PREFIX}first visit`;

/** The cache of the words and the parts of fonts that have been needed. It outlives a version of the site. */
export const LANGUAGES = `${CACHE_PREFIX}languages`;

/** A network's sign-in page, or a host's own for a missing file, must not be kept as words or a font. */
export function isLanguageFile(name: string, file: ArrayBuffer): boolean {
  return new TextDecoder().decode(file.slice(0, 8)).startsWith(name.endsWith(".otf") ? "OTTO" : '{"page":');
}

/** The cache of the encoders of pictures to share. It exists once they have been needed, and outlives a version. */
export const ENCODERS = `${CACHE_PREFIX}encoders`;

/** The cache of painted boards. */
export const PICTURES = `${CACHE_PREFIX}pictures`;

/** Browsers offer no cache on plain HTTP, or where storage is blocked. */
export async function openCache(name: string): Promise<Cache | undefined> {
  return "caches" in globalThis ? caches.open(name).catch(() => undefined) : undefined;
}
