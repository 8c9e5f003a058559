import { type ComponentType, createContext } from "react";
import type { Label } from "#engine/label.ts";
import type { SavedData } from "./backup/saved-data.ts";
import type { Language } from "./text/language.ts";

/** All that the site knows of a game until it is opened. Keep its imports light. */
export interface GameBox extends Pick<Label, "id" | "colour"> {
  /** The address of a 480×360 picture. */
  readonly lid: string;
  /** The `box` of each catalogue. The shelf shows it without downloading the rest. */
  readonly words: Record<Language, Pick<Label, "title" | "blurb" | "players">>;
  /** Whether it is no use offline, so that its code is fetched only as it is needed. */
  readonly needsServer?: boolean;
  /** A query parameter that opens the game from the home page's address too. */
  readonly query?: string;
  /** Shown in place of the site's own notice while `Screens` loads. */
  readonly Loading?: ComponentType;
  /** Loaded lazily, and drawn with routes relative to the game's own. */
  readonly Screens: ComponentType;
  /** Loads what a backup must know of the game, if it saves more than seats. */
  readonly savedData?: () => Promise<{ readonly savedData: SavedData }>;
}

/** Every game on the site, for the screens that speak for them all. */
export const Shelf = createContext<readonly Pick<GameBox, "savedData">[]>([]);

/** The game that the address leads into, if any. */
export const OpenBox = createContext<GameBox | undefined>(undefined);
