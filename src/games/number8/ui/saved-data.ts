import "./settings.ts";
import "./setup/line-up.ts";
import "./table/hand/hand-order.ts";
import { isSameJson } from "#engine/json.ts";
import { collection, type SavedData } from "#web/backup/saved-data.ts";
import { number8 } from "../rules/game.ts";
import { todaysDeal } from "../today/deal.ts";
import { tourGame } from "../tour/game.ts";
import { savedLists } from "./phases/lists.ts";
import { mergeGames, playedGames } from "./record/played-games.ts";
import { dealResults, mergeResults } from "./today/results.ts";
import { mergeTries, tourTries } from "./tour/tries.ts";
import { lesson } from "./tutorial/lesson.ts";

export const savedData: SavedData = {
  games: [number8, lesson, todaysDeal, tourGame],
  collections: [
    collection("results", playedGames, { unite: mergeGames }),
    collection("results", dealResults, { unite: mergeResults, count: ({ own }) => (own ? 1 : 0) }),
    collection("results", tourTries, { unite: mergeTries }),
    collection("lists", savedLists, {
      unite: (ours, theirs) => ({ ...ours, ...theirs, ...ours }),
      clashes: (ours, theirs) =>
        (["own", "shared"] as const).filter(
          (name) => ours[name] && theirs[name] && !isSameJson(ours[name], theirs[name]),
        ).length,
      count: ({ own, shared }) => [own, shared].filter(Boolean).length,
    }),
  ],
};
