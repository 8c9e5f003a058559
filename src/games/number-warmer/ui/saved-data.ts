import "./settings.ts";
import type { SavedData } from "#web/backup/saved-data.ts";

/** The games are kept on the server. The import above puts the settings into an export. */
export const savedData: SavedData = { games: [], collections: [] };
