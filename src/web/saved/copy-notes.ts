// What this device remembers about the copy. It lies outside `rumpus:*`, so no backup carries it.

import Cookies from "js-cookie";
import * as z from "zod/mini";
import { CHOICE_COOKIE, COPY_CHOICES, type CopyChoice } from "#engine/api/copy.ts";
import type { Schema } from "#engine/game.ts";
import { parseJson } from "#engine/json.ts";
import { wasDeletedSinceLoad } from "./deletion.ts";

const PREFIX = "rumpus-copy:";
export const MOST_REPLACED = 50;

export interface Note<Value> {
  /** Undefined if there is none, or it cannot be read. Nothing is lost with a note. */
  get(): Value | undefined;
  set(value: Value | undefined): void;
}

export function defineNote<Value>(name: string, schema: Schema<Value>): Note<Value> {
  const key = PREFIX + name;
  return {
    get(): Value | undefined {
      try {
        const read = schema.safeParse(parseJson(localStorage.getItem(key) ?? ""));
        return read.success ? read.data : undefined;
      } catch {
        return undefined;
      }
    },
    set(value: Value | undefined): void {
      try {
        // Removed first, so that a full store leaves no note rather than an old one.
        localStorage.removeItem(key);
        if (value !== undefined && !wasDeletedSinceLoad()) {
          localStorage.setItem(key, JSON.stringify(value));
        }
      } catch {
        // The saves themselves tell the player that storage has failed.
      }
    },
  };
}

export function forgetNotes(): void {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  }
}

/** Whether the question has been on this device's screen, and whether the answer was no. */
export const questionNote = defineNote("question", z.enum(["seen", "declined"]));

/** The tables of the games finished here, until there are enough to ask the question. */
export const finishedNote = defineNote("finished", z.array(z.string()));

/**
 * The saved games that the player has replaced with new ones since the copy was last kept. It is
 * present exactly while this device keeps a copy.
 */
export const replacedNote = defineNote("replaced", z.array(z.string()));

export function noteReplaced(room: string): void {
  const replaced = replacedNote.get();
  if (replaced) replacedNote.set([...replaced, room].slice(-MOST_REPLACED));
}

/** The player's choice as this page finds it. Undefined if there is no sign of a player. */
export function recallChoice(): CopyChoice | undefined {
  // A page from the offline cache has an old cookie, and only the server can say that a copy has gone.
  if (replacedNote.get()) return "on";
  return COPY_CHOICES.find((choice) => choice === Cookies.get(CHOICE_COOKIE));
}
