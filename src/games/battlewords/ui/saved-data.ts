// A backup takes in the settings that have been defined, so each file that defines one is loaded.
import "./audio/sounds.ts";
import "./controls/useGuessing.ts";
import "./new-board/settings.ts";
import "./page/display-settings.ts";
import { collection, type SavedData } from "#web/backup/saved-data.ts";
import { game } from "../rules/game.ts";
import { removePublicRows } from "./contest/api.ts";
import { knownChallenges } from "./contest/known-challenges.ts";
import { tokens, uniteTokens } from "./contest/tokens.ts";
import { dailyRecords } from "./daily/records.ts";
import { uniteRecords } from "./daily/streak.ts";
import { savedWords, uniteWord } from "./my-words/saved-words.ts";
import { savedLists } from "./own-lists/saved-lists.ts";
import { results } from "./record/results.ts";
import { startedSeeds } from "./record/useSaveResult.ts";

export const savedData: SavedData = {
  games: [game],
  collections: [
    collection("results", results),
    collection("results", dailyRecords, {
      unite: uniteRecords,
      count: ({ result }) => (result ? 1 : 0),
    }),
    collection("results", startedSeeds, { count: () => 0 }),
    collection("challenges", knownChallenges, { count: ({ unlisted }) => (unlisted ? 0 : 1) }),
    collection("keys", tokens, { unite: uniteTokens, count: ({ length }) => length }),
    collection("lists", savedLists),
    collection("words", savedWords, {
      unite: uniteWord,
      count: ({ standing }) => (standing === "missed" ? 1 : 0),
    }),
  ],
  unpublish: removePublicRows,
};
