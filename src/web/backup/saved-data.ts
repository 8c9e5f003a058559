import type { Result } from "#engine/result.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import type { GameFormat } from "#engine/upgrade.ts";
import type { Setting, SettingGroup } from "../saved/setting.ts";

/**
 * What a game saves, for backups. The module that exports it must also import every module in which
 * the game defines a setting, so that their schemas are registered.
 */
export interface SavedData {
  /** The games that it saves in this browser. */
  readonly games: readonly GameFormat[];
  /** Any other setting is a preference, which an import sets only if this browser has none. */
  readonly collections: readonly Collection[];
  /** Removes the player's leaderboard rows from the server, and returns how many there were. */
  readonly unpublish?: () => Promise<Result<number>>;
  /** Tells the server of this browser's tokens, and takes back what it knows. It never rejects. */
  readonly sync?: () => Promise<unknown>;
  /** Whether the player asked for this very board, so that it must stay even while untouched. */
  readonly wasChosen?: (room: RoomRecord) => boolean;
}

interface MergeRules<Value> {
  /** Merges two values of one name. Merging again must change nothing. By default ours is kept. */
  unite?(ours: Value, theirs: Value): Value;
  /** How many of their items `unite` drops, if it can drop any. */
  clashes?(ours: Value, theirs: Value): number;
  /** How many items one value holds. The default is one. */
  count?(value: Value): number;
  /** A member of a group under a new name, for keeping both of two devices' edits in the copy. */
  duplicate?(value: Value, suffix: string): readonly [member: string, value: Value];
  /** It holds tokens, so it stays out of the copy. The cookie brings it back instead. */
  readonly isSecret?: boolean;
}

/** A setting or setting group that holds things that a player has gathered, such as results. */
export interface Collection extends MergeRules<unknown> {
  readonly name: string;
  readonly of: "results" | "words" | "lists" | "seats" | "challenges" | "keys";
}

export function collection<Value>(
  of: Collection["of"],
  { name }: SettingGroup<Value> | Setting<Value>,
  rules: MergeRules<NoInfer<Value>> = {},
): Collection {
  return { name, of, ...rules };
}
