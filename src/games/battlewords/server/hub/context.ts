import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";
import type { ContestStore } from "../tables.ts";
import type { Dataset } from "./dataset.ts";
import type { DatasetCipher } from "./files/cipher.ts";

/** The dependencies that the mirror's jobs share. */
export interface MirrorContext {
  readonly store: ContestStore;
  readonly dataset: Dataset;
  readonly cipher: DatasetCipher;
  readonly log: Logger;
  /** Aborted when the server has stopped. */
  readonly closed: AbortSignal;
  now(): Millis;
  /**
   * Pauses are measured with this, because setting the date back would prolong one measured with
   * `now`.
   */
  runningTime(): Millis;
  wait(duration: Millis, stop: AbortSignal): Promise<void>;
  report(error: unknown): void;
}
