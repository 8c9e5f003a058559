import { OFFLINE_FILES, type OfflineFiles } from "./files.ts";

// Pages fill this cache, and the service worker only reads it. It holds the site's one page under
// "/", an empty entry such as "/number8" for each game that has been opened, and built files.
const CACHE = "rumpus";
const CODE = /\.(js|css)$/;

/** Keeps a file that the page has fetched anyway. It comes from the browser's own cache. */
export async function keepFile(path: string): Promise<void> {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(path))) await cache.add(path);
}

/**
 * Keeps this release's code for every game that has been opened here, or for an installed app all
 * of its files. The page is replaced only after that, so the kept page always has its files.
 */
export async function keepRelease(opened: string | undefined, installed: boolean): Promise<void> {
  const cache = await caches.open(CACHE);
  if (opened) await cache.put(`/${opened}`, new Response());
  const kept = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  const { site, games }: OfflineFiles = await (await fetch(OFFLINE_FILES)).json();
  const everything = [...site, ...Object.values(games).flat()];
  const played = Object.entries(games).flatMap(([id, files]) =>
    kept.includes(`/${id}`) ? files.filter((file) => CODE.test(file)) : [],
  );

  const wanted = new Set(installed ? everything : [...site, ...played]);
  await Promise.all([...wanted].filter((file) => !kept.includes(file)).map(keepFile));
  await cache.add("/");
  const outdated = kept.filter((path) => path.startsWith("/assets/") && !everything.includes(path));
  await Promise.all(outdated.map((path) => cache.delete(path)));
}
