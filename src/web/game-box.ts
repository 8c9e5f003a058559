import { type ComponentType, createContext, useSyncExternalStore } from "react";
import type { Day } from "#engine/dates.ts";
import type { GameLabel } from "#engine/game.ts";
import type { Result } from "#engine/result.ts";
import type { SavedData } from "./backup/saved-data.ts";
import { inLanguage, useLanguage } from "./text/language.ts";

interface BoxWords extends Pick<GameLabel, "title" | "blurb" | "players"> {
  /** The name of its `daily` game. */
  readonly daily?: string;
}

export type DailyProgress = "new" | "begun" | "done";

/** A game that is new on each date. */
export interface DailyGame {
  /** Where today's is played, under the game's address. */
  readonly path: string;
  readonly needsServer?: boolean;
  /** How far this browser knows a date's game to have got. */
  readonly progressOn: (date: Day) => DailyProgress;
  readonly subscribe: (listener: () => void) => () => void;
  /** Learns from the server what the player has finished on other devices. It never rejects. */
  readonly catchUp?: () => Promise<void>;
}

/** All that the site knows of a game until it is opened. Every page loads what it imports. */
export interface GameBox extends Pick<GameLabel, "id" | "colour"> {
  /** The URL of the 480×360 picture on the box. */
  readonly lid: string;
  /** The `box` of each language's catalogue, by file. The shelf needs no more of a game's text. */
  readonly words: Readonly<Record<string, BoxWords>>;
  /** Whether it cannot be played offline. */
  readonly needsServer?: boolean;
  /** A query parameter that opens the game from the home page's address too. */
  readonly query?: string;
  /**
   * Given what was typed in the code box, the address of the game that has that ID, or a refusal
   * with a sentence in the shared text. Undefined if the text is not like one of this game's IDs.
   */
  readonly findById?: (text: string) => Promise<Result<string> | undefined>;
  /** The home page offers it, and a family sees its results if the server has `dailyResults`. */
  readonly daily?: DailyGame;
  /** Where a teacher begins, under the game's address, if it can be given to a class. */
  readonly teachPath?: string;
  /** Downloads the game's root component, whose routes are relative to the game's own address. */
  readonly loadScreens: () => Promise<ComponentType>;
  /** Lets the text download beside the screens, and not after them. */
  readonly loadText?: () => Promise<unknown>;
  /** Its `extras.ts`, with what a backup must know of the game if it saves more than seats. */
  readonly loadExtras?: () => Promise<{ readonly savedData?: SavedData }>;
}

export function useBoxWords(box: GameBox): BoxWords {
  return inLanguage(box.words, useLanguage());
}

export function useDailyProgress(daily: DailyGame, date: Day): DailyProgress {
  return useSyncExternalStore(daily.subscribe, () => daily.progressOn(date));
}

/** Every game on the site, for the code box, export, import and delete, which cover them all. */
export const Shelf = createContext<readonly GameBox[]>([]);

/** The game that the current address belongs to, if any. */
export const OpenBox = createContext<GameBox | undefined>(undefined);

/** Set when one game is the whole site, with no home page to go back to. A static one has no server. */
export const Standalone = createContext<"served" | "static" | undefined>(undefined);
