import { makeObservable } from "../state/observable.ts";
import { DELETED_SINCE_LOAD } from "./deletion.ts";

export type StorageProblem = "blocked" | "full" | "newer" | "damaged";

/** Thrown to avoid reading or overwriting what a later release has stored. */
export const SAVED_BY_NEWER = new Error("A newer release has saved here");

/** What is wrong with this browser's storage, and has not been dismissed. */
export const storageProblems = makeObservable<readonly StorageProblem[]>([]);

/** The current problems, by their source: a setting's key, a game's ID or `DATABASE`. */
const failures = new Map<string, StorageProblem>();
/** A dismissed problem is not shown again until it has gone away and come back. */
const dismissed = new Set<StorageProblem>();

/** The source of a failed database read. Any later success with the database clears it. */
export const DATABASE = "database";

/** Damage cannot be recovered from, so its notice stays until it is dismissed. */
export function reportDamage(): void {
  failures.set("damage", "damaged");
  publish();
}

/** The player is told until `reportRecovery` is called for the same source. */
export function reportStorageError(error: unknown, source = DATABASE): void {
  if (error === DELETED_SINCE_LOAD) return;
  failures.set(source, error === SAVED_BY_NEWER ? "newer" : storageProblemOf(error));
  publish();
}

export function reportRecovery(source: string): void {
  if (failures.delete(source)) publish();
}

export function storageProblemOf(error: unknown): "full" | "blocked" {
  return (error as { name?: unknown } | null)?.name === "QuotaExceededError" ? "full" : "blocked";
}

/** Whether this page may hold something that storage could not take, and a reload would lose. */
export function hasFailedToSave(): boolean {
  return [...failures.values()].some((problem) => problem === "blocked" || problem === "full");
}

export function dismissStorageProblem(problem: StorageProblem): void {
  dismissed.add(problem);
  update();
}

/** For tests: forgets every problem, as a reload would. */
export function resetStorageProblems(): void {
  failures.clear();
  update();
}

/** Deferred, because saved data is often read during a render, when React allows no updates. */
function publish(): void {
  queueMicrotask(update);
}

function update(): void {
  const current = new Set(failures.values());
  for (const problem of dismissed) if (!current.has(problem)) dismissed.delete(problem);
  const shown = [...current].filter((problem) => !dismissed.has(problem));
  if (shown.join() !== storageProblems.get().join()) storageProblems.set(shown);
}
