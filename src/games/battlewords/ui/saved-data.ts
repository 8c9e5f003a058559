// A backup takes in the settings that have been defined, so each file that defines one is loaded.
import "./audio/sounds.ts";
import "./controls/useGuessing.ts";
import "./new-board/settings.ts";
import "./page/display-settings.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import { collection, type SavedData } from "#web/backup/saved-data.ts";
import { game } from "../rules/game.ts";
import type { State } from "../rules/state.ts";
import { removePublicRows } from "./contest/api.ts";
import { restoreHistory } from "./contest/history.ts";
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
    collection("challenges", knownChallenges, {
      count: ({ unlisted }) => (unlisted ? 0 : 1),
      isSecret: true,
    }),
    collection("keys", tokens, {
      unite: uniteTokens,
      count: ({ length }) => length,
      isSecret: true,
    }),
    collection("lists", savedLists, {
      duplicate: (list, suffix) => [
        `${list.id}-${suffix}`,
        { ...list, id: `${list.id}-${suffix}` },
      ],
    }),
    collection("words", savedWords, {
      unite: uniteWord,
      count: ({ standing }) => (standing === "missed" ? 1 : 0),
    }),
  ],
  unpublish: removePublicRows,
  sync: restoreHistory,
  wasChosen,
};

/** A board from a seed that was typed or linked, or from the player's own words. */
function wasChosen(room: RoomRecord): boolean {
  if (room.game !== game.id || !room.table) return false;
  const { seed, list } = (room.table.state as State).variant;
  return seed?.chosen === true || list === "own" || list === "my-words";
}
