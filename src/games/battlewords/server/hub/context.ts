import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";
import type { ContestStore } from "../tables.ts";
import type { Dataset } from "./dataset.ts";
import type { DatasetCipher } from "./files/cipher.ts";

/** What the parts of a mirror share. */
export interface MirrorContext {
  readonly store: ContestStore;
  readonly dataset: Dataset;
  readonly cipher: DatasetCipher;
  readonly log: Logger;
  /** Aborted when the server has stopped. */
  readonly closed: AbortSignal;
  now(): Millis;
  /** Every pause is measured by this, since a date that is set back would prolong it. */
  runningTime(): Millis;
  wait(duration: Millis, stop: AbortSignal): Promise<void>;
  report(error: unknown): void;
}
