import type { Pack } from "../../theme/packs.ts";

function addressesOf({ pictures }: Pack): string[] {
  return [...pictures.values()].map((address) => new URL(address, location.href).href);
}

/**
 * Stores a pack where the static site's service worker will find it, and throws out pictures that
 * no pack has any more. The worker cannot do this as they pass, because on a first visit they may
 * be fetched before it starts. On a site with no worker, this waits for ever and stores nothing.
 */
export async function keepOffline(pack: Pack, allPacks: readonly Pack[]): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  try {
    await navigator.serviceWorker.ready;
    const cache = await caches.open(`number8-packs:${new URL(".", location.href).pathname}`);
    const stored = (await cache.keys()).map(({ url }) => url);
    const current = new Set(allPacks.flatMap(addressesOf));
    await Promise.all([
      ...addressesOf(pack).flatMap((url) => (stored.includes(url) ? [] : cache.add(url))),
      ...stored.flatMap((url) => (current.has(url) ? [] : cache.delete(url))),
    ]);
  } catch {
    // Offline, or out of room. The next visit tries again, and standard pictures fill any gaps.
  }
}
