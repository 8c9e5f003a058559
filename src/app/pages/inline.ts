// The inline script of the static site, which keeps its route in the query: see main.tsx.

import { arrival } from "#games/number8/ui/arrival.ts";
import { start } from "#web/arrival/start.ts";

start(arrival, `/${new URLSearchParams(location.search).get("screen") ?? ""}`);
