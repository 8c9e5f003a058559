// The page's side of sw.ts. Plain HTTP has no service worker, and caches nothing.

import { pageScript } from "./new-release.ts";

let hasRegistered = false;

/** Has the service worker cache the site, or just the game that is a server's whole site. */
export function cacheSite(onlyGame?: string): void {
  if (hasRegistered || !import.meta.env.PROD || !navigator.serviceWorker) return;
  hasRegistered = true;
  const script = `${import.meta.env.BASE_URL}sw.js${onlyGame ? `?game=${onlyGame}` : ""}`;
  const register = (): void => void navigator.serviceWorker.register(script).catch(() => {});
  register();
  // An installation that was cut short goes on from the files that it already has.
  addEventListener("online", register);

  // A first visit fetches sounds and pictures before the worker is there to see them.
  new PerformanceObserver((list) => {
    const fetched = list.getEntries() as PerformanceResourceTiming[];
    const missed = fetched.filter((file) => !file.workerStart && file.name.includes("/optional/"));
    cacheFiles(missed.map(({ name }) => name));
  }).observe({ type: "resource", buffered: true });
  if (matchMedia("(display-mode: standalone)").matches) tellWorker("cache-everything");
}

/** Caches optional files ahead of their use. With no network or no room, they stay uncached. */
export function cacheFiles(urlsToCache: readonly string[]): void {
  // This is Workbox's own message, which sends each address through the worker's routes.
  if (urlsToCache.length > 0) tellWorker({ type: "CACHE_URLS", payload: { urlsToCache } });
}

function tellWorker(message: unknown): void {
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(message));
}

/**
 * Whether all that this page's release needs is cached. A worker takes control only when its
 * precache is complete, so it is enough that the page which it has cached is this one.
 */
export async function isSiteCached(): Promise<boolean> {
  if (!navigator.serviceWorker?.controller) return false;
  const page = await fetch("/index.html", { cache: "no-store" }).then(
    (response) => response.text(),
    () => "",
  );
  return page.includes(`"${pageScript()}"`);
}
