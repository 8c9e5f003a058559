import * as z from "zod/mini";
import type { PlayerOverview } from "#engine/api/player.ts";
import { parseJson } from "#engine/json.ts";
import { storedName } from "#engine/name.ts";
import { hashText } from "#engine/random.ts";
import { accept, type Refusal, type Result, refuse } from "#engine/result.ts";
import { type Format, upgrade } from "#engine/upgrade.ts";
import { makeSave } from "../saved/save.ts";
import { SET_ASIDE } from "../saved/setting.ts";
import { download } from "../share/download.ts";
import { localDay } from "../state/local-time.ts";
import {
  checkGame,
  checkSetting,
  type ItemRefusal,
  type PlayerData,
  type SavedGame,
  settingText,
} from "./player-data.ts";
import type { Registry } from "./registry.ts";

const KIND = "rumpus-backup";
export const EXPORT_FORMAT: Format = {
  version: 2,
  // Version 2 adds `server`, which is optional. An older release would silently drop its key.
  upgrades: { 1: (file: object) => file },
};

/** Several times what a browser lets a site keep in localStorage. */
const MEGABYTE_LIMIT = 25;

/** How every backup begins, ignoring white space. */
const FILE_START = `{"kind":"${KIND}"`;

const header = z.object({ kind: z.literal(KIND), version: z.int() });

const backup = z.object({
  kind: z.literal(KIND),
  version: z.int(),
  name: storedName,
  /** Each setting's text, as it is in localStorage. */
  settings: z.record(z.string(), z.string()),
  games: z.record(
    z.string(),
    z.object({ save: z.unknown(), journal: z.object({ json: z.string(), checksum: z.string() }) }),
  ),
  setAsideSettings: z.record(z.string().check(z.startsWith(SET_ASIDE)), z.string()),
  setAsideGames: z.array(
    z.object({ slot: z.string(), at: z.number(), save: z.unknown(), lines: z.unknown() }),
  ),
  server: z.optional(z.object({ key: z.string(), player: z.unknown() })),
});

type BackupFile = z.infer<typeof backup>;

/** What the server adds to an export. */
export interface ServerShare {
  /** Links the browser that imports the file to the player. */
  readonly key: string;
  /** All that the server keeps about them. It is there to be read, and is not imported. */
  readonly player: PlayerOverview;
}

export interface Backup extends PlayerData {
  readonly key?: string;
}

export type BackupRefusal =
  ItemRefusal | Refusal<"too-large" | "unreadable" | "empty" | "not-ours" | "cut-short" | "newer">;

/** Without `server`, the file has no key that links a browser to the player. */
export function makeBackup(data: PlayerData, server?: ServerShare): string {
  const file: BackupFile = {
    kind: KIND,
    version: EXPORT_FORMAT.version,
    name: data.name,
    settings: Object.fromEntries(
      [...data.settings].map(([name, value]) => [name, settingText(name, value)]),
    ),
    games: Object.fromEntries(
      [...data.games].map(([saveKey, game]) => [saveKey, exportGame(game)]),
    ),
    setAsideSettings: Object.fromEntries(data.setAsideSettings),
    setAsideGames: [...data.setAsideGames],
    server,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Checks the whole file, and refuses all of it if any part is invalid. */
export async function parseBackup(
  file: Blob,
  registry: Registry,
): Promise<Result<Backup, BackupRefusal>> {
  if (file.size > MEGABYTE_LIMIT * 1e6) return refuse("too-large", { limit: MEGABYTE_LIMIT });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse("unreadable");
  const text = decode(new Uint8Array(bytes));
  const json = parseJson(text);
  if (json === undefined) return whyNotJson(text);
  const { data: found } = header.safeParse(json);
  if (!found) return refuse("not-ours");
  const upgraded = upgrade(json, found.version, EXPORT_FORMAT);
  if (!upgraded.ok) {
    return upgraded.refusal.code === "newer"
      ? refuse("newer")
      : refuse("damaged", { name: "version" });
  }
  const parsed = backup.safeParse(upgraded.value);
  if (parsed.success) return checkContents(parsed.data, registry);
  return refuse("damaged", { name: parsed.error.issues[0]?.path.join(".") ?? "" });
}

/** An editor may have saved it as UTF-16. The decoder drops any byte-order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  return new TextDecoder(encoding as "utf-8").decode(bytes);
}

function whyNotJson(text: string): Result<never, BackupRefusal> {
  const start = text.replace(/\s/g, "").slice(0, FILE_START.length);
  if (start === "") return refuse("empty");
  return refuse(FILE_START.startsWith(start) ? "cut-short" : "not-ours");
}

function exportGame({ room, journal }: SavedGame): BackupFile["games"][string] {
  const json = JSON.stringify(journal);
  return { save: makeSave(room), journal: { json, checksum: hashText(json) } };
}

function checkContents(file: BackupFile, registry: Registry): Result<Backup, ItemRefusal> {
  const settings = new Map<string, unknown>();
  for (const [name, text] of Object.entries(file.settings)) {
    const checked = checkSetting(name, text);
    if (!checked.ok) return checked;
    settings.set(name, checked.value);
  }
  const games = new Map<string, SavedGame>();
  for (const [saveKey, { save, journal }] of Object.entries(file.games)) {
    if (hashText(journal.json) !== journal.checksum) return refuse("damaged", { name: saveKey });
    const checked = checkGame(saveKey, save, parseJson(journal.json), registry);
    if (!checked.ok) return checked;
    games.set(saveKey, checked.value);
  }
  const setAsideSettings = new Map(Object.entries(file.setAsideSettings));
  return accept({
    name: file.name,
    settings,
    games,
    setAsideSettings,
    setAsideGames: file.setAsideGames,
    key: file.server?.key,
  });
}

/** Starts the download, and returns the file's name. */
export function downloadBackup(data: PlayerData, server?: ServerShare): string {
  const name = `rumpus-${localDay(Date.now())}.json`;
  download(name, new Blob([makeBackup(data, server)], { type: "application/json" }));
  return name;
}
