import type { Arrival } from "#web/arrival/arrival.ts";
import { watchNeeds } from "#web/arrival/watch.ts";
import font from "#web/fonts/grandstander.woff2?preload";
import text from "../text/en.json?preload";
import { paint } from "./first-paint/paint.ts";
import play from "./Routes.tsx?preload";
import tour from "./tour/Routes.tsx?preload";
import tourText from "./tour/text/en.json?preload";
import tv from "./tv/Tv.tsx?preload";

export const arrival: Arrival = {
  paint,
  needs: ({ path }) => [
    play,
    text,
    ...(path.startsWith("/tour") ? [tour, tourText] : []),
    ...watchNeeds(path, tv),
    font,
  ],
};
