import { createContext, use } from "react";
import type { Source } from "./source.ts";

/**
 * Lays out a board, by the settings unless given a source, and resolves with whether it did. It
 * asks before it replaces a game in progress, and itself tells the player of anything in the way.
 */
export type StartBoard = (source?: Source) => Promise<boolean>;

export const NewBoard = createContext<StartBoard | undefined>(undefined);

export function useNewBoard(): StartBoard {
  const start = use(NewBoard);
  if (!start) throw new Error("Boards are started from inside <NewBoard>");
  return start;
}
