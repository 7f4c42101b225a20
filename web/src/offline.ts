// Sets up the service worker, and spares it from downloading the game a second time.

import { FIRST_VISIT } from "./caches";

const downloaded = new Map<string, ArrayBuffer>();

export function keepForOffline(url: string, file: ArrayBuffer): void {
  downloaded.set(url, file);
}

export async function prepareForOffline(): Promise<void> {
  try {
    // Browsers offer none on plain HTTP, except from this computer.
    if (!("serviceWorker" in navigator)) return;
    const script = new URL("service-worker.js", location.href).href;
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.active?.scriptURL !== script) {
      const cache = await caches.open(FIRST_VISIT);
      for (const [url, file] of downloaded) await cache.put(url, new Response(file));
    }
    await navigator.serviceWorker.register(script);
  } catch (error) {
    console.warn("The game cannot be kept for offline play.", error);
  } finally {
    downloaded.clear();
  }
}
