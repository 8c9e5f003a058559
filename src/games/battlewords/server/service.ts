import type { Result } from "#engine/result.ts";
import type { Services } from "#server/served-game.ts";
import type { Day } from "../contests/calendar.ts";
import type { ContestStore } from "./tables.ts";

/**
 * A remote copy of the contests, which is the Hugging Face dataset. Each fetch copies what it finds
 * into the local store.
 */
export interface RemoteContests {
  fetchChallenge(id: string): Promise<Result<void>>;
  fetchDaily(date: Day): Promise<void>;
  /** Whether everything remote is now in the local store. If not, it first waits a moment. */
  isRestored(): Promise<boolean>;
}

/** The dependencies that the contest routes share. */
export interface ContestService
  extends Pick<Services, "secret" | "now" | "runningTime" | "report"> {
  readonly store: ContestStore;
  readonly remote?: RemoteContests;
  /** The site's public address, if one is configured. */
  readonly origin?: string;
}
