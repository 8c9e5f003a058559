import { gameId } from "../../../contests/contest.ts";
import { BadFileError } from "../errors.ts";
import { isJsonObject } from "./json-file.ts";

export const SHORTENER = "shortener.json";

/** The end of a link. Its host and its repository are ignored, and no name in it can be `..`. */
const SETTINGS = /(?:^|\/)(games\/[\w-][\w.-]*\/settings\.json)(?:[?#].*)?$/;

/** The path in this dataset that each game ID leads to. As in the original game, the first counts. */
export function parseLinks(json: unknown): Map<string, string> {
  const links = new Map<string, string>();
  for (const [short, full] of pairsIn(json)) {
    const id = gameId.safeParse(short).data;
    const path = pathIn(full);
    if (id && path && !links.has(id)) links.set(id, path);
  }
  return links;
}

/** Adds addresses, by game ID, and keeps the file's shape and all that is in it. */
export function addLinks(json: unknown, added: ReadonlyMap<string, string>): unknown {
  if (isJsonObject(json)) return { ...Object.fromEntries(added), ...json };
  const links = [...added].map(([short_url, full_url]) => ({ short_url, full_url }));
  return [...((json as unknown[] | undefined) ?? []), ...links];
}

/** Takes out the links that lead to these paths, and keeps the file's shape and all the rest. */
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
