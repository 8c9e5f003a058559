import { gameId } from "../../../contests/contest.ts";
import { BadFileError } from "../errors.ts";
import { isJsonObject } from "./json-file.ts";

export const SHORTENER = "shortener.json";

/** The path at the end of a link, whatever its host and repository. No folder can be `..`. */
const SETTINGS = /(?:^|\/)(games\/[\w-][\w.-]*\/settings\.json)(?:[?#].*)?$/;

/**
 * Maps each game ID to the path of its settings. If an ID appears twice the first wins, as in the
 * original game.
 */
export function parseLinks(json: unknown): Map<string, string> {
  const links = new Map<string, string>();
  for (const [short, full] of pairsIn(json)) {
    const id = gameId.safeParse(short).data;
    const path = pathIn(full);
    if (id && path && !links.has(id)) links.set(id, path);
  }
  return links;
}

/** Adds links by game ID. The file, which is a list or an object, keeps its shape and contents. */
export function addLinks(json: unknown, added: ReadonlyMap<string, string>): unknown {
  if (isJsonObject(json)) return { ...Object.fromEntries(added), ...json };
  const links = [...added].map(([short_url, full_url]) => ({ short_url, full_url }));
  return [...((json as unknown[] | undefined) ?? []), ...links];
}

/** Removes the links to these paths. The file keeps its shape and its other contents. */
export function removeLinks(json: unknown, paths: ReadonlySet<string>): unknown {
  const stays = (full: unknown): boolean => !paths.has(pathIn(full) ?? "");
  if (Array.isArray(json)) return json.filter((link) => stays(link?.full_url));
  if (!isJsonObject(json)) return json;
  return Object.fromEntries(Object.entries(json).filter(([, full]) => stays(full)));
}

function pathIn(address: unknown): string | undefined {
  return typeof address === "string" ? SETTINGS.exec(address.trim())?.[1] : undefined;
}

function pairsIn(json: unknown = []): [unknown, unknown][] {
  if (Array.isArray(json)) return json.map((link) => [link?.short_url, link?.full_url]);
  if (isJsonObject(json) && Object.values(json).every((full) => typeof full === "string")) {
    return Object.entries(json);
  }
  throw new BadFileError(SHORTENER, "is not a list of links");
}
