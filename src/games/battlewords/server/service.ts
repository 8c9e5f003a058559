import type { Millis } from "#engine/game.ts";
import type { Result } from "#engine/result.ts";
import type { Day } from "../contests/calendar.ts";
import type { ContestStore } from "./tables.ts";

/** Another place that keeps contests. What it finds, it copies into the books. */
export interface RemoteContests {
  fetchChallenge(id: string): Promise<Result<void>>;
  fetchDaily(date: Day): Promise<void>;
  /** Whether the books have had all that it keeps, after a short wait if they have not yet. */
  isRestored(): Promise<boolean>;
}

/** What it takes to run contests. */
export interface ContestService {
  readonly store: ContestStore;
  readonly secret: string;
  readonly remote?: RemoteContests;
  /** The site's public address, if the host has given one. */
  readonly origin?: string;
  now(): Millis;
  runningTime(): Millis;
  report(error: unknown): void;
}
