import { createContext, use } from "react";
import type { BoardSource } from "./source.ts";

/**
 * Starts a new board, from the settings unless given a source, and resolves with whether it did.
 * It asks before it replaces a game in progress, and tells the player of any problem itself.
 */
export type StartBoard = (source?: BoardSource) => Promise<boolean>;

export const NewBoard = createContext<StartBoard | undefined>(undefined);

export function useNewBoard(): StartBoard {
  const start = use(NewBoard);
  if (!start) throw new Error("Boards are started from inside <NewBoard>");
  return start;
}

/** Only the solo game is inside `<NewBoard>`, because a contest's board is made by the server. */
export function useIsSolo(): boolean {
  return use(NewBoard) !== undefined;
}
