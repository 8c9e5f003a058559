// The static site: Number 8 alone, with no server.

import { Router } from "wouter";
import { navigate, useSearch } from "wouter/use-browser-location";
import { number8Box } from "#games/number8/ui/box.ts";
import { mount } from "#web/frame/mount.tsx";
import { Site } from "#web/frame/Site.tsx";
import { Standalone } from "#web/game-box.ts";
import { watchForOutages } from "#web/offline/outage.ts";

const BASE = `/${number8Box.id}`;

/**
 * A static site has only the one page, under any path, and the fragment is taken by shared phases.
 * So the route is kept in the query: the game's `/number8/record` shows as `?screen=record`.
 */
function useLocationInQuery(): [string, typeof navigate] {
  return [`${BASE}/${new URLSearchParams(useSearch()).get("screen") ?? ""}`, navigateInQuery];
}

const navigateInQuery: typeof navigate = (to, options) => navigate(hrefInQuery(`${to}`), options);

function hrefInQuery(href: string): string {
  const { pathname, hash } = new URL(href, location.href);
  const screen = pathname.slice(`${BASE}/`.length);
  return location.pathname + (screen && `?screen=${screen}`) + hash;
}

// The page itself, which the service worker answers for once it has the whole site.
watchForOutages(location.pathname);
void mount(
  <Standalone value="static">
    <Router hook={useLocationInQuery} hrefs={hrefInQuery}>
      <Site boxes={[number8Box]} only={number8Box} />
    </Router>
  </Standalone>,
  [number8Box],
);
