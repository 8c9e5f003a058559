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
  /** Pauses are measured with this and not `now`, so that setting the date back is harmless. */
  runningTime(): Millis;
  wait(duration: Millis, stop: AbortSignal): Promise<void>;
  report(error: unknown): void;
}
