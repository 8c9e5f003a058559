/**
 * Holds the site's one page under "/", and built files. Empty entries mark each game that has been
 * opened, as "/number8", and each whose code is all kept, as "/ready/number8".
 */
export const CACHE = "rumpus";

/** Where a build lists its files. */
export const OFFLINE_FILES = "/offline.json";

/** The addresses of a release's files: those that every page needs, and each game's own. */
export interface OfflineFiles {
  readonly site: readonly string[];
  readonly games: Readonly<Record<string, readonly string[]>>;
}

/** Where a build names itself. */
export const RELEASE_FILE = "/release.json";

export interface Release {
  /** The page's first script, whose name changes whenever any file that it can reach does. */
  readonly script: string;
}
