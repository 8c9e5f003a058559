import "../room/pace/setting.ts";
import "../sound/speaker.ts";
import "../text/language.ts";
import { accept, type Result } from "#engine/result.ts";
import type { GameBox } from "../game-box.ts";
import { bookmarks } from "../saved/bookmarks.ts";
import { heldSeats } from "../saved/seats.ts";
import { type Collection, collection, type SavedData } from "./saved-data.ts";

/** What every game saves. Loading it also registers the schema of every setting. */
export type Registry = Required<SavedData>;

export async function loadRegistry(
  boxes: readonly Pick<GameBox, "loadExtras">[],
): Promise<Registry> {
  const modules = await Promise.all(boxes.flatMap((box) => box.loadExtras?.() ?? []));
  const parts = modules.flatMap(({ savedData }) => savedData ?? []);
  return {
    games: parts.flatMap(({ games }) => games),
    collections: [
      collection("seats", heldSeats, { isSecret: true }),
      collection("seats", bookmarks),
      ...parts.flatMap((part) => part.collections),
    ],
    unpublish: () => unpublishAll(parts),
    sync: () => Promise.all(parts.map((part) => part.sync?.())),
    wasChosen: (room) => parts.some((part) => part.wasChosen?.(room)),
  };
}

async function unpublishAll(parts: readonly SavedData[]): Promise<Result<number>> {
  let rows = 0;
  for (const { unpublish } of parts) {
    const removed = (await unpublish?.()) ?? accept(0);
    if (!removed.ok) return removed;
    rows += removed.value;
  }
  return accept(rows);
}

export function collectionOf(setting: string, { collections }: Registry): Collection | undefined {
  return collections.find(({ name }) => setting === name || setting.startsWith(`${name}:`));
}
