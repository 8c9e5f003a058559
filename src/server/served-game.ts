import type { Command } from "commander";
import type { Hono } from "hono";
import type { Logger } from "pino";
import type { Millis } from "#engine/game.ts";
import type { Kit } from "#engine/kit.ts";
import type { RoomEnvironment } from "#engine/room/environment.ts";
import type { RoomRecord } from "#engine/room/record.ts";
import type { TableOwner } from "./database/open.ts";
import type { Database } from "./database/tables.ts";
import type { Preview } from "./preview.ts";
import type { Quota } from "./quota.ts";
import type { Rooms } from "./rooms.ts";

/** Who sent a request. */
export interface Visitor {
  /** An IPv4 address or an IPv6 network, which may be a whole school's. */
  readonly address: string;
  /** What its limits are multiplied by. */
  readonly limitScale: number;
  /** Pays for whatever the request stores. */
  readonly quota: Quota;
}

export interface RouteContext {
  Bindings: Visitor;
}

/** What the server lends a game. */
export interface Services extends Pick<RoomEnvironment, "now" | "wait" | "report"> {
  readonly database: Database;
  /** How long the site has been serving in all. Age whatever expires by this, and not by `now`. */
  runningTime(): Millis;
  /** Never leaves the server. Use it through `derive`. */
  readonly secret: string;
  /** The host has set the secret, so it outlives the database. */
  readonly hasOwnSecret: boolean;
  readonly env: Environment;
  readonly log: Logger;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** All that the server knows of a game. */
export interface ServedGame extends TableOwner {
  /** Its pages are served at `/ID`, and its routes under `/api/ID`. */
  readonly id: string;
  /** What the host can run as `rumpus ID …`. The database is closed for them afterwards. */
  commands?(openDatabase: () => Promise<Database>): Command[];
  /** Throws a `StartError` for a setting that the host must put right. */
  open(services: Services): OpenGame;
}

/** A game on a running server. */
export interface OpenGame {
  readonly kit: Kit;
  routes(rooms: Rooms): Hono<RouteContext>;
  /** Runs in the transaction that stores a table's last move. */
  onEnding?(room: RoomRecord, transaction: Database): Promise<void>;
  /** What a chat app should show for a link to the site, if the link is this game's. */
  preview?(link: URL): Promise<Preview | undefined>;
  stop?(): Promise<void>;
}
