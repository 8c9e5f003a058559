// What happens around every save: whoever keeps the copy hears of it, and the browser is asked not
// to erase it.

import type { Millis } from "#engine/game.ts";
import { makeObservable } from "../state/observable.ts";

/** Counts what this page has saved. */
export const saves = makeObservable(0);

export function noteSave(): void {
  saves.set(saves.get() + 1);
}

const WAS_PROMPTED = "rumpus-persistence-prompted";
/** A browser that takes longer than this to answer has asked the player. */
const PROMPT_AFTER: Millis = 2000;

let hasAsked = false;

/**
 * Chrome and Safari decide silently, and may agree on a later visit, so every page asks. Firefox
 * shows a prompt, which a player is spared after the first. Plain HTTP has no such request.
 */
export async function askForPersistence(): Promise<void> {
  if (hasAsked || !navigator.storage?.persist) return;
  hasAsked = true;
  try {
    if (localStorage.getItem(WAS_PROMPTED) || (await navigator.storage.persisted())) return;
    const prompted = new Promise((resolve) => setTimeout(resolve, PROMPT_AFTER, "prompted"));
    const answer = await Promise.race([navigator.storage.persist(), prompted]);
    if (answer === "prompted") localStorage.setItem(WAS_PROMPTED, "1");
  } catch {
    // Storage is blocked, which the first save will tell the player.
  }
}
