// When the copy is brought up to date, and what the player is told about it.

import type { CopyChoice } from "#engine/api/copy.ts";
import type { Millis } from "#engine/game.ts";
import { accept, type Result, refuse } from "#engine/result.ts";
import { loadRegistry } from "../backup/registry.ts";
import type { GameBox } from "../game-box.ts";
import { makingPlayer, player } from "../player/player.ts";
import { callApi, isOutage } from "../room/api.ts";
import { questionNote, replacedNote } from "../saved/copy-notes.ts";
import { saves } from "../saved/saves.ts";
import { makeObservable } from "../state/observable.ts";
import { makeQueue } from "../state/queue.ts";
import { copyChoice, mayHavePlayer } from "./choice.ts";
import { CopySync, syncNote } from "./sync.ts";

/** An upload waits for a pause in play, but not for ever, and keeps its distance from the last. */
const PAUSE: Millis = 2000;
const LONGEST_WAIT: Millis = 30_000;
const BETWEEN_UPLOADS: Millis = 15_000;
const RETRY_AFTER: Millis = 60_000;

const PROBLEMS = ["too-large", "newer", "damaged", "storage", "too-many-today"] as const;

export interface CopyStatus {
  /** `waiting` means that something has changed since the copy was kept, or may have. */
  readonly state: "kept" | "waiting" | "unreachable" | (typeof PROBLEMS)[number];
  readonly keptAt?: Millis;
}

export const copyStatus = makeObservable<CopyStatus>(statusOf("waiting"));

function statusOf(state: CopyStatus["state"]): CopyStatus {
  return { state, keptAt: syncNote.get()?.keptAt };
}

/** Set while a keeper runs. */
let running: Keeper | undefined;

/** Keeps the copy up to date until `stop` is aborted. */
export function keepCopy(boxes: readonly Pick<GameBox, "loadExtras">[], stop: AbortSignal): void {
  if (stop.aborted) return;
  replacedNote.set(replacedNote.get() ?? []);
  const keeper = new Keeper(boxes, stop);
  running = keeper;
  let { id } = player.get() ?? {};
  const unsubscribes = [
    saves.subscribe(() => keeper.syncSoon()),
    player.subscribe(() => {
      const overview = player.get();
      const isAnother = id !== undefined && overview?.id !== id;
      if (isAnother || overview?.copy !== "on") keeper.syncNow(true);
      id = overview?.id;
    }),
  ];
  // Hiding is the last chance to upload, since a phone may never wake the page again.
  document.addEventListener("visibilitychange", () => keeper.syncNow(!document.hidden), {
    signal: stop,
  });
  addEventListener("online", () => keeper.syncNow(false), { signal: stop });
  stop.addEventListener("abort", () => {
    for (const unsubscribe of unsubscribes) unsubscribe();
    if (running === keeper) running = undefined;
  });
  keeper.syncNow(true);
}

class Keeper {
  readonly #boxes: readonly Pick<GameBox, "loadExtras">[];
  readonly #stop: AbortSignal;
  #sync?: CopySync;
  readonly #inTurn = makeQueue();
  #timer?: ReturnType<typeof setTimeout>;
  #changedAt?: Millis;
  #syncedAt = Number.NEGATIVE_INFINITY;
  /** An arrival that has not reached the server yet. */
  #isArriving = false;

  constructor(boxes: readonly Pick<GameBox, "loadExtras">[], stop: AbortSignal) {
    this.#boxes = boxes;
    this.#stop = stop;
  }

  syncSoon(): void {
    const now = performance.now();
    this.#changedAt ??= now;
    const quietAt = Math.min(now + PAUSE, this.#changedAt + LONGEST_WAIT);
    this.#syncIn(Math.max(quietAt, this.#syncedAt + BETWEEN_UPLOADS) - now);
  }

  syncNow(isArriving: boolean): void {
    clearTimeout(this.#timer);
    this.#changedAt = undefined;
    this.#isArriving ||= isArriving;
    // Only uploads are kept apart, so the first change after arriving goes up promptly.
    if (!isArriving) this.#syncedAt = performance.now();
    void this.#inTurn(() => this.#run());
  }

  #syncIn(wait: Millis): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.syncNow(false), wait);
  }

  async #run(): Promise<void> {
    if (this.#stop.aborted) return;
    const result = await this.#attempt();
    if (this.#stop.aborted) return;
    if (result.ok) return copyStatus.set(statusOf("kept"));
    const { code } = result.refusal;
    if (code === "turned-off") return forgetCopy("off");
    if (code === "no-player") {
      // The server has lost the player, or this device was unlinked, so the question is open again.
      questionNote.set(undefined);
      return forgetCopy(undefined);
    }
    copyStatus.set(statusOf(PROBLEMS.find((problem) => problem === code) ?? "unreachable"));
    const mayPass = code === "conflict" || isOutage(result.refusal);
    if (mayPass && navigator.onLine) this.#syncIn(RETRY_AFTER);
  }

  async #attempt(): Promise<Result<void>> {
    if (!this.#sync) {
      const registry = await loadRegistry(this.#boxes).catch(() => undefined);
      if (!registry) return refuse("not-loaded");
      // What a device that has never met the copy lacks may also be on the server by other means.
      if (!syncNote.get()) void registry.sync();
      this.#sync = new CopySync(registry);
    }
    const isArriving = this.#isArriving;
    this.#isArriving = false;
    const result = await this.#sync.run(isArriving).catch(() => refuse("storage"));
    if (!result.ok && isOutage(result.refusal)) this.#isArriving ||= isArriving;
    return result;
  }
}

function forgetCopy(choice: CopyChoice | undefined): void {
  syncNote.set(undefined);
  replacedNote.set(undefined);
  copyStatus.set({ state: "waiting" });
  copyChoice.set(choice);
}

/** Uploads what has changed without waiting, so that the status is true of this moment. */
export function checkCopy(): void {
  if (!running) return;
  copyStatus.set(statusOf("waiting"));
  running.syncNow(false);
}

export async function turnCopyOn(): Promise<Result<unknown>> {
  const answer = await makingPlayer(() => callApi("copy", "turn-on", {}));
  if (!answer.ok) return answer;
  questionNote.set("seen");
  copyChoice.set("on");
  return answer;
}

/** Removes the copy from the server, for all of the player's devices. */
export async function turnCopyOff(): Promise<Result<unknown>> {
  const answer = await callApi("copy", "turn-off", {});
  if (!answer.ok && answer.refusal.code !== "no-player") return answer;
  questionNote.set("declined");
  forgetCopy(answer.ok ? "off" : undefined);
  const overview = player.get();
  if (overview && answer.ok) player.set({ ...overview, copy: "off" });
  return accept(undefined);
}

/** A no makes no player. If there is one, the server is told, so that no other device asks. */
export function declineCopy(): void {
  questionNote.set("declined");
  if (mayHavePlayer()) void callApi("copy", "decline", {});
}
