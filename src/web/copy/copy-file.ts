// The copy as the server holds it: an export, with what merging needs besides, gzipped, in base64.

import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import * as z from "zod/mini";
import { parseJson } from "#engine/json.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { type Format, upgrade } from "#engine/upgrade.ts";
import { makeBackup, parseBackup } from "../backup/backup-file.ts";
import type { PlayerData } from "../backup/player-data.ts";
import { collectionOf, type Registry } from "../backup/registry.ts";

export const COPY_FORMAT: Format = { version: 1 };

const header = z.object({ version: z.int() });

const copyFile = z.object({
  backup: z.string(),
  deleted: z.array(z.tuple([z.string(), z.string()])),
  replaced: z.array(z.string()),
  uploads: z.array(z.string()),
});

export interface Copy {
  readonly data: PlayerData;
  /** The latest settings that a player deleted, each with the fingerprint that it had. */
  readonly deleted: ReadonlyMap<string, string>;
  /** The rooms of the latest saved games that a player replaced with new ones. */
  readonly replaced: readonly string[];
  /** The IDs of the latest uploads, so that a device can tell whether one with no answer arrived. */
  readonly uploads: readonly string[];
}

export const EMPTY_COPY: Copy = {
  data: { settings: new Map(), games: new Map(), setAsideSettings: new Map(), setAsideGames: [] },
  deleted: new Map(),
  replaced: [],
  uploads: [],
};

/** Leaves out tokens and tickets, and whatever is unreadable, which could hold some. */
export function withoutSecrets(data: PlayerData, registry: Registry): PlayerData {
  const settings = [...data.settings].filter(([name]) => !collectionOf(name, registry)?.isSecret);
  return { ...EMPTY_COPY.data, name: data.name, settings: new Map(settings), games: data.games };
}

export function makeCopy({ data, deleted, replaced, uploads }: Copy): string {
  const file = { backup: makeBackup(data), deleted: [...deleted], replaced, uploads };
  const json = JSON.stringify({ version: COPY_FORMAT.version, ...file });
  return btoa(strFromU8(gzipSync(strToU8(json)), true));
}

export type CopyRefusal = Refusal<"newer" | "damaged">;

export async function parseCopy(
  content: string,
  registry: Registry,
): Promise<Result<Copy, CopyRefusal>> {
  if (content === "") return accept(EMPTY_COPY);
  const json = parseJson(unzip(content));
  const version = header.safeParse(json).data?.version;
  if (version === undefined) return refuse("damaged");
  const upgraded = upgrade(json, version, COPY_FORMAT);
  if (!upgraded.ok) return refuse(upgraded.refusal.code === "newer" ? "newer" : "damaged");
  const file = copyFile.safeParse(upgraded.value).data;
  if (!file) return refuse("damaged");
  const data = await parseBackup(new Blob([file.backup]), registry);
  if (!data.ok) {
    return refuse(["newer", "not-known"].includes(data.refusal.code) ? "newer" : "damaged");
  }
  const { deleted, replaced, uploads } = file;
  return accept({
    data: withoutSecrets(data.value, registry),
    deleted: new Map(deleted),
    replaced,
    uploads,
  });
}

/** Gives no text for a damaged copy. */
function unzip(content: string): string {
  try {
    return strFromU8(gunzipSync(strToU8(atob(content), true)));
  } catch {
    return "";
  }
}
