import { makeWatched } from "../watched.ts";
import { OUTLIVED } from "./deletion.ts";

export type Trouble = "blocked" | "full" | "damaged";

/** What has gone wrong with this browser's storage, and has not been dismissed. */
export const troubles = makeWatched<readonly Trouble[]>([]);

/** Each kind is told once, however many moves meet it. */
const told = new Set<Trouble>();

export function reportTrouble(trouble: Trouble): void {
  if (told.has(trouble)) return;
  told.add(trouble);
  // Saved data is often first read while a screen is drawing, when React allows no updates.
  queueMicrotask(() => troubles.set([...troubles.get(), trouble]));
}

export function reportStorageError(error: unknown): void {
  if (error !== OUTLIVED) reportTrouble(troubleOf(error));
}

export function troubleOf(error: unknown): "full" | "blocked" {
  return (error as { name?: unknown } | null)?.name === "QuotaExceededError" ? "full" : "blocked";
}

/** Whether this page may hold something that storage does not. */
export function hasFailedToSave(): boolean {
  return told.has("blocked") || told.has("full");
}

export function dismissTrouble(trouble: Trouble): void {
  troubles.set(troubles.get().filter((other) => other !== trouble));
}

/** Lets every kind be told again. */
export function resetTroubles(): void {
  told.clear();
  troubles.set([]);
}
