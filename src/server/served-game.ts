import type { Command } from "commander";
import type { Context, Handler, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Logger } from "pino";
import type { Kit } from "#engine/bot.ts";
import type { Schema } from "#engine/game.ts";
import { type Result, refuse } from "#engine/result.ts";
import type { RoomHost } from "#engine/room-host.ts";
import type { RoomRecord } from "#engine/room-record.ts";
import type { Migration } from "./database/migrate.ts";
import type { Database } from "./database/tables.ts";
import type { Preview } from "./preview.ts";
import type { Rooms } from "./rooms.ts";
import { parseSent } from "./sent-json.ts";

/** Who sent a request. */
export interface Visitor {
  /** An IPv4 address or an IPv6 network, which may be a whole school's. */
  readonly address: string;
  /** What its limits are multiplied by. */
  readonly limitScale: number;
}

export interface RouteContext {
  Bindings: Visitor;
}

/** What the server lends a game. */
export interface Services extends Pick<RoomHost, "now" | "wait"> {
  readonly database: Database;
  /** Never leaves the server. Use it through `derive`. */
  readonly secret: string;
  /** The host has set the secret, so it outlives the database. */
  readonly hasOwnSecret: boolean;
  readonly env: Environment;
  readonly log: Logger;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** All that the server knows of a game. */
export interface ServedGame {
  /** Its pages are served at `/ID`, and its routes under `/api/ID`. */
  readonly id: string;
  /** For tables of its own. */
  readonly migrations?: readonly Migration[];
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

const STATUSES: Readonly<Record<string, ContentfulStatusCode>> = {
  malformed: 400,
  "not-your-seat": 403,
  "not-yours": 403,
  "wrong-origin": 403,
  "no-open-seat": 404,
  "too-large": 413,
  "too-many": 429,
  "too-many-today": 429,
  "too-many-ids": 429,
  "too-many-sockets": 429,
  "not-saved": 503,
  "server-busy": 503,
  "hub-unreachable": 503,
};

/** Answers with the value, or with `{ refusal }` and a status that fits it. */
export function respond(context: Context, result: Result<object>): Response {
  if (result.ok) return context.json(result.value);
  const { refusal } = result;
  const status = refusal.code.startsWith("no-such-") ? 404 : STATUSES[refusal.code];
  return context.json({ refusal }, status ?? 409);
}

/** A route that takes JSON. A body that does not fit is refused, naming the first field at fault. */
export function answering<Body>(
  schema: Schema<Body>,
  answer: (body: Body, visitor: Visitor) => Promise<Result<object>>,
): Handler<RouteContext> {
  return async (context) => {
    const body = schema.safeParse(parseSent(await context.req.text()));
    if (body.success) return respond(context, await answer(body.data, context.env));
    const field = body.error.issues[0]?.path.join(".") || "body";
    return respond(context, refuse("malformed", { field }));
  };
}
