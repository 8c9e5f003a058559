import { CACHE, OFFLINE_FILES, type OfflineFiles } from "./files.ts";

const CODE = /\.(js|css)$/;
const READY = /^\/ready\/(.+)/;

/** The service worker keeps what passes through it. This gives it what came before it started. */
export async function keepFetched(addresses: readonly string[]): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  // Workbox's own message, which sends each address down the worker's routes.
  active?.postMessage({ type: "CACHE_URLS", payload: { urlsToCache: addresses } });
  const cache = await caches.open(CACHE);
  if (!(await cache.match("/"))) await cache.add("/");
}

/**
 * Keeps this release's code for every game that has been opened here, or for an installed app all
 * of its files. The page is replaced only after that, so the kept page always has its files.
 * A site of `only` one game keeps nothing of the others.
 */
export async function keepRelease(
  opened: string | undefined,
  installed: boolean,
  only?: string,
): Promise<void> {
  await navigator.serviceWorker.ready;
  const cache = await caches.open(CACHE);
  if (opened) await cache.put(`/${opened}`, new Response());
  const kept = await pathsIn(cache);
  const { site, games }: OfflineFiles = await (await fetch(OFFLINE_FILES)).json();
  const served = Object.entries(games).filter(([id]) => !only || id === only);
  const everything = [...site, ...served.flatMap(([, files]) => files)];
  const played = served.filter(([id]) => installed || kept.includes(`/${id}`));
  const code = played.flatMap(([, files]) => files.filter((file) => CODE.test(file)));

  const wanted = new Set(installed ? everything : [...site, ...code]);
  await cache.addAll([...wanted].filter((file) => !kept.includes(file)));
  await cache.add("/");
  await Promise.all(played.map(([id]) => cache.put(`/ready/${id}`, new Response())));
  const outdated = kept.filter((path) => path.startsWith("/assets/") && !everything.includes(path));
  await Promise.all(outdated.map((path) => cache.delete(path)));
}

/** The IDs of the games whose code is all kept. */
export async function gamesReadyOffline(): Promise<string[]> {
  const kept = await pathsIn(await caches.open(CACHE));
  return kept.flatMap((path) => READY.exec(path)?.[1] ?? []);
}

async function pathsIn(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map(({ url }) => new URL(url).pathname);
}
