// What the server and a page agree on about the copy of a player's saved data.

import type { Millis } from "../game.ts";

/** In characters of the compressed text, which is about five times as much saved data. */
export const COPY_LIMIT = 1_000_000;

export const COPY_CHOICES = ["on", "off", "unasked"] as const;
export type CopyChoice = (typeof COPY_CHOICES)[number];

/**
 * A cookie that scripts can read, and that holds the player's choice. The server sets it with every
 * page that it serves to a player, so that a page knows whether there is a copy without asking.
 */
export const CHOICE_COOKIE = "rumpus-copy";

export interface CopyVersion {
  /** It is new each time that the copy is turned on. */
  readonly id: string;
  /** 0 until something has been kept. */
  readonly revision: number;
}

export interface StoredCopy extends CopyVersion {
  readonly keptAt?: Millis;
  /** Only a page can read it. It is left out if the asker has this version already. */
  readonly content?: string;
}

export interface CopyReading {
  readonly choice: CopyChoice;
  readonly copy?: StoredCopy;
  /** After two players have become one: the other's copy, for a page to merge into `copy`. */
  readonly leftover?: StoredCopy;
}
