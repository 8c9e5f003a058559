import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Fleet } from "#engine/room/environment.ts";
import type { Database } from "../database/tables.ts";

export const HEARTBEAT: Millis = 2000;
/** A server that has been silent this long is taken to be down, and its players to be away. */
const SILENCE: Millis = 8000;

/** The database's clock, which all servers share. */
const NOW = sql<Millis>`(extract(epoch FROM now()) * 1000)::bigint`;

export async function isAnyServerUp(database: Database): Promise<boolean> {
  const servers = database.selectFrom("servers").select("id");
  const up = servers.where("seen_at", ">=", sql<Millis>`${NOW} - ${SILENCE}`);
  return (await up.executeTakeFirst()) !== undefined;
}

/** The servers that share a PostgreSQL database, as of this one's latest heartbeat. */
export class Roster implements Fleet {
  readonly #database: Database;
  #self = 0;
  #up: ReadonlySet<number> = new Set();
  #newest = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  get self(): number {
    return this.#self;
  }

  /** Numbers only rise, so one past the newest is a server that has joined since. */
  isUp(server: number): boolean {
    return server > this.#newest || this.#up.has(server);
  }

  /** A server that was given up for dead, as after a pause, joins again under a new number. */
  async beat(): Promise<void> {
    const database = this.#database;
    const alive = database
      .updateTable("servers")
      .set({ seen_at: NOW })
      .where("id", "=", this.#self);
    const { id } = (await alive.returning("id").executeTakeFirst()) ?? (await this.#join());
    this.#self = id;
    await database
      .deleteFrom("servers")
      .where("seen_at", "<", sql<Millis>`${NOW} - ${SILENCE}`)
      .execute();
    const servers = await database.selectFrom("servers").select("id").execute();
    this.#up = new Set(servers.map((server) => server.id));
    this.#newest = Math.max(this.#newest, ...this.#up);
  }

  /**
   * Servers join one at a time, so that none is listed before another with a lower number, which
   * `isUp` would take to be down. It is one statement, so a server that is paused holds no lock.
   */
  #join(): Promise<{ id: number }> {
    const turn = sql`pg_advisory_xact_lock(hashtextextended('joining servers', 0))`;
    return this.#database
      .insertInto("servers")
      .columns(["seen_at"])
      .expression(sql`SELECT ${NOW} FROM ${turn}`)
      .returning("id")
      .executeTakeFirstOrThrow();
  }

  async leave(): Promise<void> {
    await this.#database.deleteFrom("servers").where("id", "=", this.#self).execute();
  }
}
