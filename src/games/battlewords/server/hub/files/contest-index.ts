import { day } from "#engine/dates.ts";
import { leagueKey, parseContestKey } from "../../tables.ts";
import type { DatasetRevision } from "../client.ts";
import { RateLimitError } from "../errors.ts";
import type { DatasetCipher } from "./cipher.ts";
import type { ContestDefinition } from "./settings-file.ts";
import { parseLinks, SHORTENER } from "./shortener.ts";

/** Where a contest's files are, or will be. */
export interface ContestLocation {
  readonly settings: string;
  /** The paths of a daily's pages of results, in order. */
  readonly pages: readonly string[];
  /**
   * The unencrypted file of a challenge that has moved to `sealed/`, if an older server has written
   * it again.
   */
  readonly oldSettings?: string;
}

/** Our folders in `games/` end in the game ID, so they can be found without `shortener.json`. */
const OURS_IN_GAMES = /^games\/\d{8}T\d{6}Z-rumpus-([\w-]{1,32})\/settings\.json$/;
const ENCRYPTED_CHALLENGE = /^sealed\/[\da-f]{2}\/([\da-f]+)\.json$/;
const DAILY = /^dailies\/([\d-]{10})\/(settings|results-\d+)\.json$/;

/** The Hub allows 10,000 entries in a folder. We leave half of `games/` for the original game. */
const MOST_IN_GAMES = 5000;

/** Which contests a revision of the dataset has, and where. */
export interface ContestIndex {
  readonly revision: DatasetRevision;
  /** By the contest's key. */
  readonly locations: ReadonlyMap<string, ContestLocation>;
  /** The game IDs in the shortener, or why it could not be read. */
  readonly links: ReadonlyMap<string, string> | Error;
  readonly entriesInGames: number;
  /** The path of a challenge that this server's secret cannot decrypt, if there is any. */
  readonly undecryptable?: string;
}

const indexes = new WeakMap<DatasetRevision, Promise<ContestIndex>>();

/** Builds a revision's index once and caches it, unless `shortener.json` could not be read. */
export function contestIndexOf(
  revision: DatasetRevision,
  cipher: DatasetCipher,
): Promise<ContestIndex> {
  const index = indexes.get(revision) ?? readContestIndex(revision, cipher);
  indexes.set(revision, index);
  return index;
}

async function readContestIndex(
  revision: DatasetRevision,
  cipher: DatasetCipher,
): Promise<ContestIndex> {
  const links = await revision
    .read(SHORTENER)
    .then(parseLinks)
    .catch((error: Error) => {
      indexes.delete(revision);
      if (error instanceof RateLimitError) throw error;
      return error;
    });
  const paths = [...revision.files.keys()].sort();
  const locations = findDailies(paths);
  const add = (id: string, settings: string, oldSettings?: string): void => {
    locations.set(leagueKey({ kind: "challenge", id }), { settings, pages: [], oldSettings });
  };
  const listed = new Map<string, string>();
  for (const path of paths) {
    const id = OURS_IN_GAMES.exec(path)?.[1];
    if (id) listed.set(id, path);
  }
  for (const [id, path] of [...listed, ...(links instanceof Error ? [] : links)]) {
    if (revision.files.has(path)) add(id, path);
  }
  let undecryptable: string | undefined;
  for (const path of paths) {
    const name = ENCRYPTED_CHALLENGE.exec(path)?.[1];
    const id = name && cipher.decryptId(name);
    if (id) add(id, path, listed.get(id));
    else if (name) undecryptable = path;
  }
  const inGames = new Set(paths.filter(isInGames).map((path) => path.split("/")[1]));
  return { revision, locations, links, entriesInGames: inGames.size, undecryptable };
}

function findDailies(paths: readonly string[]): Map<string, ContestLocation> {
  const locations = new Map<string, { settings: string; pages: string[] }>();
  for (const path of paths) {
    const [, date, name] = DAILY.exec(path) ?? [];
    if (!date || !day.safeParse(date).success) continue;
    const key = leagueKey({ kind: "daily", date });
    const location = locations.get(key) ?? { settings: dailySettings(date), pages: [] };
    if (name !== "settings") location.pages.push(path);
    locations.set(key, location);
  }
  return locations;
}

/**
 * Whether a path is in the original game's folder, where anyone with the dataset can read a
 * challenge's words and ID.
 */
export function isInGames(path: string): boolean {
  return path.startsWith("games/");
}

/** Whether a path is a challenge that Rumpus put in the original game's folder. */
export function isOursInGames(path: string): boolean {
  return OURS_IN_GAMES.test(path);
}

/** Whether a path is in the original game's folder and was not put there by Rumpus. */
export function isOriginal(path: string): boolean {
  return isInGames(path) && !isOursInGames(path);
}

/**
 * Files in `games/` are not encrypted, so only a challenge between friends may go there, and only
 * in a private dataset.
 */
export function mayGoInGames({ kind }: ContestDefinition, { isPrivate }: DatasetRevision): boolean {
  return kind === "shared" && isPrivate;
}

/** Chooses the paths for a contest that the dataset does not have yet. */
export function newLocation(
  index: ContestIndex,
  key: string,
  definition: ContestDefinition,
  cipher: DatasetCipher,
): ContestLocation {
  const { revision, entriesInGames } = index;
  const contest = parseContestKey(key);
  if (contest.kind === "daily") return { settings: dailySettings(contest.date), pages: [] };
  if (mayGoInGames(definition, revision) && revision.isOnMain && entriesInGames < MOST_IN_GAMES) {
    const stamp = new Date(definition.made_at).toISOString().replace(/[-:]|\.\d+/g, "");
    return { settings: `games/${stamp}-rumpus-${contest.id}/settings.json`, pages: [] };
  }
  const name = cipher.encryptId(contest.id);
  return { settings: `sealed/${name.slice(0, 2)}/${name}.json`, pages: [] };
}

/** Yields the unused paths for a daily's next pages of results. */
export function* freePages({ settings, pages }: ContestLocation): Generator<string, never> {
  for (let number = 1; ; number++) {
    const path = settings.replace("settings", `results-${String(number).padStart(4, "0")}`);
    if (!pages.includes(path)) yield path;
  }
}

export function pathsOf({ settings, pages, oldSettings }: ContestLocation): string[] {
  return [settings, ...pages, ...(oldSettings ? [oldSettings] : [])];
}

/** A string that changes whenever a contest's files or the dataset's visibility change. */
export function versionOf(
  location: ContestLocation,
  { files, isPrivate }: DatasetRevision,
): string {
  return [isPrivate, ...pathsOf(location).map((path) => files.get(path)?.oid)].join();
}

function dailySettings(date: string): string {
  return `dailies/${date}/settings.json`;
}
