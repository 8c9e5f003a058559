import type { Arrival } from "#web/arrival/arrival.ts";
import { invitationNeeds } from "#web/arrival/requests.ts";
import { watchNeeds } from "#web/arrival/watch.ts";
import { peekSetting } from "#web/saved/peek.ts";
import text from "../text/en.json?preload";
import portraits from "../theme/art/avatar-homer.svg?preload";
import town from "../theme/art/background-springfield.svg?preload";
import cards from "../theme/art/card-back-number8.svg?preload";
import figures from "../theme/art/figure-homer.svg?preload";
import buttons from "../theme/art/ui-button-donut-normal.svg?preload";
import logo from "../theme/art/ui-logo-number8.svg?preload";
import tourSheet from "../theme/tour.svg?preload";
import { paint } from "./first-paint/paint.ts";
import table from "./game/screens.ts?preload";
import online from "./online/Routes.tsx?preload";
import phases from "./phases/PhasesDialog.tsx?preload";
import play from "./Routes.tsx?preload";
import record from "./record/RecordScreen.tsx?preload";
import tour from "./tour/Routes.tsx?preload";
import tourText from "./tour/text/en.json?preload";
import tv from "./tv/Tv.tsx?preload";

const OWN_SCREENS = /^\/(single|multiplayer|table|tutorial|record|today|tour(\/.+)?)?$/;
/** The last two are a stop of the tour and a seat. */
const TABLES = /^\/(table|today|tutorial|tour\/.+|(?!join\/)[^/]+\/\d)$/;

/** Someone who has been dealt a hand here may have a game to carry on, which "/" then opens. */
function opensOnTable(path: string): boolean {
  return path === "/" ? peekSetting("number8:deal-watched") !== undefined : TABLES.test(path);
}

// A picture stands for the album that it is in.
export const arrival: Arrival = {
  paint,
  needs: ({ path }) => [
    play,
    opensOnTable(path) && table,
    text,
    !OWN_SCREENS.test(path) && online,
    ...(path.startsWith("/tour") ? [tour, tourText, tourSheet] : []),
    path === "/record" && record,
    path === "/" && location.hash !== "" && phases,
    ...watchNeeds(path, tv),
    ...invitationNeeds("number8", path),
    buttons,
    opensOnTable(path) && cards,
    ...(path === "/" && !opensOnTable(path) ? [logo, town, figures] : []),
    (opensOnTable(path) || !OWN_SCREENS.test(path)) && portraits,
  ],
};
