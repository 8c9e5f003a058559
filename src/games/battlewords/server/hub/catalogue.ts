import { day } from "../../contests/calendar.ts";
import { makeKey, parseKey } from "../keys.ts";
import type { Revision } from "./dataset.ts";
import { RateLimited } from "./faults.ts";
import { parseLinks, SHORTENER } from "./shortener.ts";

/** Where a contest's files are, or will be. */
export interface Place {
  readonly settings: string;
  /** A daily's results, in order. */
  readonly pages: readonly string[];
}

/** Our folders end in the game ID, so that they can be found even if the shortener is lost. */
const OUR_CHALLENGE = /^games\/\d{8}T\d{6}Z-rumpus-([\w-]{1,32})\/settings\.json$/;
const DAILY = /^dailies\/([\d-]{10})\/(settings|results-\d+)\.json$/;

/** Which contests a revision of the dataset has, and where. */
export interface Catalogue {
  readonly revision: Revision;
  /** By the contest's key. */
  readonly places: ReadonlyMap<string, Place>;
  /** The game IDs in the shortener, or why it could not be read. */
  readonly links: ReadonlyMap<string, string> | Error;
}

const catalogues = new WeakMap<Revision, Promise<Catalogue>>();

/** Reads a revision's once, unless its shortener is to be tried again. */
export function catalogueOf(revision: Revision): Promise<Catalogue> {
  const catalogue = catalogues.get(revision) ?? readCatalogue(revision);
  catalogues.set(revision, catalogue);
  return catalogue;
}

async function readCatalogue(revision: Revision): Promise<Catalogue> {
  const links = await revision
    .read(SHORTENER)
    .then(parseLinks)
    .catch((fault: Error) => {
      catalogues.delete(revision);
      if (fault instanceof RateLimited) throw fault;
      return fault;
    });
  const places = new Map<string, { settings: string; pages: string[] }>();
  const addChallenge = (id: string, settings: string): void => {
    places.set(makeKey({ kind: "challenge", id }), { settings, pages: [] });
  };
  for (const path of [...revision.files.keys()].sort()) {
    const id = OUR_CHALLENGE.exec(path)?.[1];
    if (id) addChallenge(id, path);
    const [, date, name] = DAILY.exec(path) ?? [];
    if (!date || !day.safeParse(date).success) continue;
    const key = makeKey({ kind: "daily", date });
    const place = places.get(key) ?? { settings: dailySettings(date), pages: [] };
    if (name !== "settings") place.pages.push(path);
    places.set(key, place);
  }
  if (!(links instanceof Error)) for (const [id, path] of links) addChallenge(id, path);
  return { revision, places, links };
}

/** The place of a contest that the dataset does not have yet. */
export function newPlace(key: string, madeAt: number): Place {
  const contest = parseKey(key);
  if (contest.kind === "daily") return { settings: dailySettings(contest.date), pages: [] };
  const stamp = new Date(madeAt).toISOString().replace(/[-:]|\.\d+/g, "");
  return { settings: `games/${stamp}-rumpus-${contest.id}/settings.json`, pages: [] };
}

/** The names that a daily's next pages can take. */
export function* freePages({ settings, pages }: Place): Generator<string, never> {
  for (let number = 1; ; number++) {
    const path = settings.replace("settings", `results-${String(number).padStart(4, "0")}`);
    if (!pages.includes(path)) yield path;
  }
}

/** Differs whenever any of a contest's files does. */
export function versionOf({ settings, pages }: Place, { files }: Revision): string {
  return [settings, ...pages].map((path) => files.get(path)?.oid).join();
}

function dailySettings(date: string): string {
  return `dailies/${date}/settings.json`;
}
