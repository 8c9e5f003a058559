/** Where a build lists its files. */
export const OFFLINE_FILES = "/offline.json";

/** The addresses of a release's files: those that every page needs, and each game's own. */
export interface OfflineFiles {
  readonly site: readonly string[];
  readonly games: Readonly<Record<string, readonly string[]>>;
}
