// The inline script of the static site, which keeps its route in the query: see main.tsx.

import { arrival } from "#games/number8/ui/arrival.ts";
import { start } from "#web/arrival/start.ts";

const screen = new URLSearchParams(location.search).get("screen") ?? "";
start({ game: "number8", arrival, path: `/${screen}` }, () => arrival.paint);
