// What the server tells a page about its player's devices, and about linking another.

import type { Millis } from "../game.ts";

/** How many browsers one player can be known on. */
export const MOST_DEVICES = 10;

/** How many of a player's exported files can link a browser. Past that, the oldest stops. */
export const MOST_FILES = 10;

/** Sent with every request by a device that has a touch screen. */
export const TOUCH_HEADER = "Rumpus-Touch";

/** Set by a page that deleted its data while offline. The server then unlinks that browser. */
export const UNLINK_COOKIE = "rumpus-unlink";

/** "Safari" on "iPad". Either is left out if it is not known. */
export interface DeviceLabel {
  readonly browser?: string;
  readonly system?: string;
  readonly shape?: "phone" | "tablet" | "computer";
}

/** A browser that is the player, or an exported file whose key can make one so. */
export interface DeviceSummary {
  readonly id: string;
  readonly kind: "browser" | "file";
  /** For a file, that of the browser which exported it. */
  readonly label: DeviceLabel;
  readonly linkedAt: Millis;
  readonly isThisOne: boolean;
  /** Its unlinking failed halfway. The server will try again, and so may the player. */
  readonly isUnlinking: boolean;
}

/** The player that a browser is about to become. */
export interface LinkTarget {
  readonly name: string;
  /** Their devices and files, each of which will open whatever this browser brings. */
  readonly devices: number;
}

/** A link code, as the device that shows it sees it. */
export type LinkOffer = { readonly code: string } & (
  | { readonly stage: "offered"; readonly expiresIn: Millis }
  | {
      readonly stage: "asked" | "confirmed";
      readonly label: DeviceLabel;
      /** Both screens show this number. */
      readonly match: number;
      /** How many other devices and files come with the one that asks. */
      readonly brings: number;
    }
  | { readonly stage: "linked"; readonly label: DeviceLabel }
  | { readonly stage: "refused" | "withdrawn" | "expired" }
);

/** A link code, as the device that opened it sees it. */
export type LinkRequest =
  | { readonly stage: "offered"; readonly hasPlayer: boolean }
  | { readonly stage: "already-linked" }
  | { readonly stage: "asked"; readonly match: number }
  | { readonly stage: "confirmed"; readonly target: LinkTarget }
  | { readonly stage: "linked"; readonly name: string };

/** What an exported file's key would do in this browser. */
export type KeyPreview =
  | { readonly kind: "already-linked" }
  | {
      readonly kind: "link" | "merge";
      readonly target: LinkTarget;
      /** If so, what this browser has saved would go into the player's copy. */
      readonly keepsCopy: boolean;
    };
