// The inline script of the static site, which keeps its route in the query: see main.tsx.

import { arrival } from "#games/number8/ui/arrival.ts";
import type { Address } from "#web/arrival/head-start.ts";
import { type Route, start } from "#web/arrival/start.ts";

function routeOf({ search }: Address): Route {
  const screen = new URLSearchParams(search).get("screen") ?? "";
  return { game: "number8", arrival, path: `/${screen}` };
}

start(routeOf, () => arrival.paint);
