import "./ai/settings.ts";
import "./play/settings.ts";
import "./setup/lobby-choices.ts";
import type { SavedData } from "#web/backup/saved-data.ts";

/** Its games are all on the server, where a browser holds only seats. */
export const savedData: SavedData = { games: [], collections: [] };
