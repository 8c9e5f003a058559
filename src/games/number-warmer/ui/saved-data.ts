import "./settings.ts";
import { collection, type SavedData } from "#web/backup/saved-data.ts";
import { archives, erasedGames, mergeGames, playedGames, unpack } from "./record/played-games.ts";

/** The games are kept on the server, so a backup holds the record and the settings imported above. */
export const savedData: SavedData = {
  games: [],
  collections: [
    collection("results", playedGames, { unite: mergeGames }),
    collection("results", archives, { count: (archive) => unpack(archive).length }),
    collection("results", erasedGames, {
      unite: (ours, theirs) => [...new Set([...ours, ...theirs])],
      count: () => 0,
    }),
  ],
};
