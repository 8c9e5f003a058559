import type { Services } from "#server/served-game.ts";
import type { DatasetLookups } from "./hub/lookups.ts";
import type { PlayerTokens } from "./players/tokens.ts";
import type { ContestStore } from "./tables.ts";

/** The dependencies that the contest routes share. */
export interface ContestService
  extends Pick<Services, "secret" | "now" | "runningTime" | "report"> {
  readonly store: ContestStore;
  readonly tokens: PlayerTokens;
  /** Set if the contests are also kept in a Hugging Face dataset. */
  readonly remote?: DatasetLookups;
  /** The site's public address, if one is configured. */
  readonly origin?: string;
}
