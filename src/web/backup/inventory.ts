import "../sound/speaker.ts";
import "../text/language.ts";
import type { GameBox } from "../game-box.ts";
import { bookmarks } from "../saved/bookmarks.ts";
import { heldSeats } from "../saved/seats.ts";
import { type Collection, collection, type SavedData } from "./saved-data.ts";

/** What the whole site saves. While one is in hand, every setting's schema is known. */
export type Inventory = SavedData;

export async function takeInventory(
  boxes: readonly Pick<GameBox, "savedData">[],
): Promise<Inventory> {
  const parts = await Promise.all(boxes.map(async (box) => (await box.savedData()).savedData));
  return {
    games: parts.flatMap(({ games }) => games),
    collections: [
      collection("seats", heldSeats),
      collection("seats", bookmarks),
      ...parts.flatMap((part) => part.collections),
    ],
  };
}

export function collectionOf(setting: string, { collections }: Inventory): Collection | undefined {
  return collections.find(({ name }) => setting === name || setting.startsWith(`${name}:`));
}
