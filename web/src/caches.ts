// Names the offline copies. Several copies of the site may share an origin, so each name has the site's path.

export const CACHE_PREFIX = `halma ${new URL(".", location.href).pathname} `;

/** What the page fetched before there was a service worker. */
export const FIRST_VISIT = `${CACHE_PREFIX}first visit`;
