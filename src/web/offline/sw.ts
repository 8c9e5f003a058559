// The service worker of both sites. It precaches a whole release, except for the files in a folder
// named `optional`, which it caches when a page first uses them.

/// <reference lib="webworker" />

import { clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import type { Millis } from "#engine/game.ts";
import { handlePushes } from "../push/worker.ts";

declare const self: ServiceWorkerGlobalScope;
/** Set by the build. */
declare const IS_STATIC_SITE: boolean;

const PAGE_TIMEOUT: Millis = 4000;
const PARALLEL_DOWNLOADS = 4;
/** The API, the health check and the socket, and any file but the page itself. */
const NOT_A_PAGE = /^\/(api|healthz|ws)(\/|$)|^(?!\/index\.html$).*\./;

const scope = new URL(self.registration.scope);
/** Static sites under different paths share one origin, and so one list of caches. */
const OPTIONAL_CACHE = `rumpus-optional:${scope.pathname}`;
/** Where release 0.1.0 kept its files. */
const OLD_CACHE = IS_STATIC_SITE ? `number8-packs:${scope.pathname}` : "rumpus";

/** The game of a server that was started with `--game`. Its page registers `sw.js?game=ID`. */
const onlyGame = new URLSearchParams(self.location.search).get("game");

const files = (self.__WB_MANIFEST as PrecacheEntry[])
  .filter(({ url }) => isServed(url))
  .map(({ url, revision }) => ({
    url: new URL(url, scope).href,
    // The server rewrites the page and the app manifest for its only game, within one release.
    revision: revision && onlyGame ? `${revision}-${onlyGame}` : revision,
  }));
const required = files.filter(({ url }) => !url.includes("/optional/", scope.href.length));
const optional = files.filter((file) => !required.includes(file)).map(({ url }) => url);
const precache = precacheOf(required);
const cacheOnUse = new CacheFirst({
  cacheName: OPTIONAL_CACHE,
  matchOptions: { ignoreVary: true },
});

// On a static site an update waits until every tab of the old version has closed, because nothing
// else could give those tabs their files. A server's tabs reload instead: see new-release.ts.
if (!IS_STATIC_SITE) {
  void self.skipWaiting();
  registerRoute(
    ({ request, url }) => request.mode === "navigate" && !NOT_A_PAGE.test(url.pathname),
    ({ request }) => fetchPage(request),
  );
}
if (!IS_STATIC_SITE) handlePushes(self);
clientsClaim();
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(({ url }) => optional.includes(url.href), cacheOnUse);

self.addEventListener("install", (event) => {
  // A controller downloads one file at a time, which on a slow network would outlast a short visit.
  // These fill the same cache, and the worker is installed only if all of them succeed.
  for (let lane = 0; lane < PARALLEL_DOWNLOADS; lane++) {
    const share = required.filter((_, index) => index % PARALLEL_DOWNLOADS === lane);
    void precacheOf(share).install(event);
  }
});
self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([precache.activate(event), deleteOutdatedFiles()]));
});
self.addEventListener("message", (event) => {
  if (event.data !== "cache-everything") return;
  for (const request of optional) cacheOnUse.handle({ event, request }).catch(() => {});
});

function precacheOf(entries: PrecacheEntry[]): PrecacheController {
  const controller = new PrecacheController();
  controller.addToCacheList(entries);
  return controller;
}

/** The build puts each game's files in `assets/ID/`. */
function isServed(url: string): boolean {
  const game = /^assets\/([^/]+)\//.exec(url)?.[1];
  return !onlyGame || !game || game === onlyGame;
}

/** The server's own page whenever it answers in time, so that a new release shows at once. */
async function fetchPage(request: Request): Promise<Response> {
  const cached = await precache.matchPrecache("index.html");
  if (!cached) return fetch(request);
  return Promise.race([
    fetch(request).then(
      (fresh) => (fresh.status < 500 ? fresh : cached),
      () => cached,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PAGE_TIMEOUT, cached)),
  ]);
}

async function deleteOutdatedFiles(): Promise<void> {
  await caches.delete(OLD_CACHE);
  const cache = await caches.open(OPTIONAL_CACHE);
  const outdated = (await cache.keys()).filter(({ url }) => !optional.includes(url));
  await Promise.all(outdated.map((request) => cache.delete(request)));
}
