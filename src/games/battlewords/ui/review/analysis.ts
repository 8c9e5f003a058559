import type { Journal } from "#engine/journal.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import type { Move } from "../../rules/moves.ts";
import type { State } from "../../rules/state.ts";

export type GameJournal = Journal<State, Move>;

/** Gives undefined if the moves are lost, and a refusal if they could not be fetched just now. */
export type JournalLoader = () => Promise<Result<Journal | undefined>>;

/** A finished game that has a review. */
export interface Reviewed {
  /** The table's ID. */
  readonly table: string;
  readonly journal: JournalLoader;
}

/** Loads a game's journal and hands it to the worker. Never rejects. */
export async function analyse<Facts>(
  { table, journal: load }: Reviewed,
  inBackground: (journal: GameJournal) => Promise<Facts>,
): Promise<Result<{ readonly journal: GameJournal; readonly facts: Facts }>> {
  try {
    const loaded = await load();
    if (!loaded.ok) return loaded;
    // Another tab may have begun a new game, whose journal must not be read.
    if (loaded.value?.[0].table !== table) return refuse("moves-lost");
    const journal = loaded.value as GameJournal;
    return accept({ journal, facts: await inBackground(journal) });
  } catch {
    return refuse("review-failed");
  }
}
