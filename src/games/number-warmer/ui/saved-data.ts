import "./settings.ts";
import type { SavedData } from "#web/backup/saved-data.ts";

/** The games are kept on the server, so a backup holds only the settings imported above. */
export const savedData: SavedData = { games: [], collections: [] };
