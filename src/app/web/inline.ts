// The inline script of a server's page. It works out the route as App.tsx and Site.tsx will.

import type { Arrival } from "#web/arrival/arrival.ts";
import { paintDen } from "#web/arrival/den.ts";
import type { Address } from "#web/arrival/head-start.ts";
import { PLAYER } from "#web/arrival/requests.ts";
import { type Route, start } from "#web/arrival/start.ts";
import devicePages from "#web/devices/screens.tsx?preload";
import deviceText from "#web/devices/text/en.json?preload";
import familyPages from "#web/groups/Routes.tsx?preload";
import familyText from "#web/groups/text/en.json?preload";
import { type ApiRequest, apiRequest } from "#web/room/api-request.ts";

const LIDS = import.meta.glob<string[]>("../../games/*/ui/box.svg", {
  query: "?preload",
  import: "default",
  eager: true,
});

/** By ID. A game that has no `arrival.ts` loads all the same, in more rounds. */
const GAMES = new Map(
  Object.entries(
    import.meta.glob<Arrival>("../../games/*/ui/arrival.ts", { import: "arrival", eager: true }),
  ).map(([file, arrival]) => [`${file.split("/")[3]}`, arrival]),
);

const PAGES = new Map<string, Pick<Arrival, "needs">>([
  ["", { needs: () => [PLAYER, ...Object.values(LIDS)] }],
  ["family", { needs: ({ path }) => [familyPages, familyText, ...familyRequests(path)] }],
  ["link", { needs: () => [devicePages, deviceText] }],
]);

function familyRequests(path: string): ApiRequest[] {
  const [, page, group, invite] = path.split("/");
  return page === "join" && invite ? [apiRequest("group", "invitation", { group, invite })] : [];
}

/** The game that the site's root shows, if any: the only one, or one that the query names. */
function gameAtRoot(address: Address): string | undefined {
  const search = new URLSearchParams(address.search);
  const linked = [...GAMES].find(([, { query }]) => query && search.has(query));
  return document.documentElement.dataset.game ?? linked?.[0];
}

function routeOf(address: Address): Route {
  const [, first, ...rest] = address.pathname.split("/");
  const name = first || (gameAtRoot(address) ?? "");
  const game = GAMES.has(name) ? name : undefined;
  return { game, arrival: GAMES.get(name) ?? PAGES.get(name), path: `/${rest.join("/")}` };
}

start(routeOf, (id) => GAMES.get(id ?? "")?.paint ?? paintDen);
