import type { Millis, Seat } from "../game.ts";
import type { Clocks } from "../game-time.ts";
import type { Seed } from "../random.ts";
import type { Result } from "../result.ts";
import type { Table } from "../table.ts";
import type { Change, RoomRecord, RoomStore } from "./record.ts";

/** Servers that share a store, each known by a number. */
export interface Cluster {
  readonly self: number;
  isUp(server: number): boolean;
}

/** Limits what one client can make a room store. Rooms in the browser have no quota. */
export interface RoomQuota {
  /** Counts a change that is about to be committed, or refuses it. A new room has no `before`. */
  charge(change: Change, before?: RoomRecord): Promise<Result<unknown>>;
}

/** These seats now have the turn. */
export interface TurnEvent {
  /** The record that was committed. */
  readonly room: RoomRecord;
  /**
   * Every seat that has a move to make, bots included. None once the game has ended, or between a
   * Relaxed table's rounds.
   */
  readonly seats: readonly Seat[];
  /**
   * Those of `seats` that did not have the turn before, or for whom a Relaxed stand-in had it. After
   * a deal, all of them.
   */
  readonly added: readonly Seat[];
}

/** What a check of a finished game adds to its table. A refusal is the last move's answer. */
export type EndingCheck = Result<Pick<Table, "unranked">>;

/** A room's store, clocks and randomness. The server and the browser each supply their own. */
export interface RoomEnvironment extends Clocks {
  readonly store: RoomStore;
  /** Only where other servers may hold the same room, with players of their own. */
  readonly cluster?: Cluster;
  /** A clock for what expires. Nobody can set it, and it stands still while the server is off. */
  runningTime(): Millis;
  /** Resolves after that long, or as soon as `stop` fires. */
  wait(duration: Millis, stop: AbortSignal): Promise<void>;
  freshSeed(): Seed;
  freshId(): string;
  report(error: unknown): void;
  /**
   * Called before a game's last move is committed, and after that move has been timed. Only its own
   * room waits for it. It is called again if another writer gets in first.
   */
  checkEnding?(change: Change): Promise<EndingCheck>;
  /**
   * Called after each commit that changes whose turn it is, and only in the process that made it.
   * The room does not wait for it. It is not called if the store's answer to the commit is lost.
   */
  onTurn?(event: TurnEvent): void;
}
