import { freshSeed, Random } from "#engine/random.ts";
import { type OwnList, sampleOf } from "../../words/own/own-list.ts";
import { useNewBoard } from "../new-board/useNewBoard.ts";
import type { SavedList } from "./saved-lists.ts";

/** Lays out a board from a list. Resolves to false if the player keeps the game in hand. */
export function usePlayList(): (list: OwnList, from?: SavedList) => Promise<boolean> {
  const start = useNewBoard();
  return ({ title, entries }, from) =>
    start({
      kind: "own",
      title,
      entries: sampleOf(entries, new Random({ seed: freshSeed() })),
      saved: from && { id: from.id, changedAt: from.changedAt },
    });
}
