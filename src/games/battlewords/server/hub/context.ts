import type { Services } from "#server/served-game.ts";
import type { ContestStore } from "../tables.ts";
import type { Dataset } from "./dataset.ts";
import type { DatasetCipher } from "./files/cipher.ts";

/**
 * The dependencies that the mirror's jobs share. They measure pauses with `runningTime` and not
 * `now`, so that setting the date back is harmless.
 */
export interface MirrorContext
  extends Pick<Services, "log" | "now" | "runningTime" | "wait" | "report"> {
  readonly store: ContestStore;
  readonly dataset: Dataset;
  readonly cipher: DatasetCipher;
  /** Aborted when the server has stopped. */
  readonly closed: AbortSignal;
}
