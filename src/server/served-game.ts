import type { Command } from "commander";
import type { Hono } from "hono";
import type { Logger } from "pino";
import type { DailyResult } from "#engine/api/player.ts";
import type { Millis } from "#engine/game.ts";
import type { RoomEnvironment } from "#engine/room/environment.ts";
import type { Codes } from "./codes.ts";
import type { SchemaOwner } from "./database/open.ts";
import type { Database } from "./database/storage.ts";
import type { Feeds } from "./feeds.ts";
import type { LinkPreview } from "./http/previews.ts";
import type { Client } from "./limits/limits.ts";
import type { Quota } from "./limits/quota.ts";
import type { Task } from "./periodic-task.ts";
import type { PlayerRows, Players, Visitor } from "./players/players.ts";
import type { StoredGame } from "./rooms/database-store.ts";
import type { Rooms } from "./rooms/rooms.ts";

/** Who sent a request. */
export interface Caller extends Client {
  /** Whatever the request stores is charged to this. */
  readonly quota: Quota;
  readonly visitor: Visitor;
}

export interface RouteContext {
  Bindings: Caller;
}

/** What the server provides to a game. */
export interface Services extends Pick<RoomEnvironment, "now" | "wait" | "report"> {
  readonly database: Database;
  readonly players: Players;
  readonly codes: Codes;
  readonly feeds: Feeds;
  /** The site's total uptime. Measure expiry with this and not with `now`, which can jump. */
  runningTime(): Millis;
  /** It must never leave the server. Use it only through `deriveFromSecret`. */
  readonly secret: string;
  /** Whether the secret comes from `RUMPUS_SECRET`, and so survives the loss of the database. */
  readonly hasOwnSecret: boolean;
  readonly env: EnvVars;
  readonly log: Logger;
  /** Fires once a stopping server has closed its sockets, before it waits for its rooms to settle. */
  readonly stopping: AbortSignal;
}

export type EnvVars = Readonly<Record<string, string | undefined>>;

/** All that the server knows of a game. */
export interface ServedGame extends SchemaOwner {
  /** Its pages are served at `/ID`, and its routes under `/api/ID`. */
  readonly id: string;
  /** What a notification calls it. */
  readonly title?: string;
  /** The subcommands of `rumpus ID`. They need not close the database that they open. */
  commands?(openDatabase: () => Promise<Database>): Command[];
  /** Throws a `StartError` if a setting is invalid. */
  open(services: Services): OpenGame;
}

/** A game on a running server. */
export interface OpenGame extends StoredGame {
  routes(rooms: Rooms): Hono<RouteContext>;
  /** In bytes, by the path that `routes` gives it, for a route that takes more than most. */
  readonly bodyLimits?: Readonly<Record<string, number>>;
  /** For a game that keeps something for players, so that linking and deleting reach it. */
  playerRows?(rooms: Rooms): PlayerRows;
  /** For a game that can be taught to a class. */
  classRows?(rooms: Rooms): ClassRows;
  /** Starts keeping its classes outside the database too, if it has somewhere to keep them. */
  classArchive?(rooms: Rooms): ClassArchive | undefined;
  /** What a chat app should show for a link to the site, if the link is this game's. */
  preview?(link: URL): Promise<LinkPreview | undefined>;
  /** Lets a group deal the game to its members. Its policy says how many can play. */
  readonly groupTable?: {
    readonly options: object;
    /** Each member's picture stands for one of these, so they look the same at every table. */
    readonly avatars?: readonly string[];
  };
  /** For a game with a daily puzzle: the results of those of these players who have begun it. */
  dailyResults?(
    players: readonly string[],
    date: string,
    rooms: Rooms,
  ): Promise<ReadonlyMap<string, DailyResult>>;
  /** Periodic work that needs the rooms. */
  tasks?(rooms: Rooms): readonly Task[];
  stop?(): Promise<void>;
}

/** A device that is one pupil of a class. */
export interface SignIn {
  readonly group: string;
  readonly pupil: string;
  readonly device: string;
}

/** What a game keeps for classes, so that deleting, exporting and signing out reach it. */
export interface ClassRows {
  /** Deletes one pupil's rows, or without a pupil the whole class's. The class is locked. */
  erase(
    transaction: Database,
    whose: { readonly group: string; readonly pupil?: string },
  ): Promise<void>;
  /** What the teacher's exported file shows of it. It must hold no token or key. */
  export(group: string): Promise<object>;
  /** Takes back whatever lets a device act as a pupil. It must be safe to call again. */
  signOut(ended: SignIn): Promise<void>;
}

/** Where a game's classes outlive the database. */
export interface ClassArchive {
  /** True until a new database has been given the classes. */
  readonly isRestoring: boolean;
  /** The same, and also for as long as there is a class that cannot be read. */
  readonly isIncomplete: boolean;
  /** How the game's routes about classes begin, under `/api/`. */
  readonly routes: string;
  /** Those of them that delete something. */
  readonly removals: readonly string[];
  /** Waits a few seconds at most, and answers whether these classes' deletions are now for good. */
  saveRemovals(groups: readonly string[]): Promise<boolean>;
}
