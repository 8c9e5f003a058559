import type { Arrival } from "#web/arrival/arrival.ts";
import { invitationNeeds } from "#web/arrival/requests.ts";
import { watchNeeds } from "#web/arrival/watch.ts";
import text from "../text/en.json?preload";
import extras from "./extras.ts?preload";
import { paint } from "./first-paint/paint.ts";
import play from "./NumberWarmer.tsx?preload";
import tv from "./tv/Tv.tsx?preload";

export const arrival: Arrival = {
  paint,
  needs: ({ path }) => [
    play,
    text,
    ...(path === "/record" ? [extras] : []),
    ...watchNeeds(path, tv),
    ...invitationNeeds("number-warmer", path),
  ],
};
