import type { Millis } from "./game.ts";
import type { Seed } from "./random.ts";
import type { RoomStore } from "./room-record.ts";

/** The outside world, as a room sees it. The server and the browser each supply one. */
export interface RoomHost {
  readonly store: RoomStore;
  now(): Millis;
  /** Resolves after that long, or as soon as `stop` fires. */
  wait(duration: Millis, stop: AbortSignal): Promise<void>;
  freshSeed(): Seed;
  freshId(): string;
  report(error: unknown): void;
}
