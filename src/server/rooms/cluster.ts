import { sql } from "kysely";
import type { Millis } from "#engine/game.ts";
import type { Cluster } from "#engine/room/environment.ts";
import { ROOMS_CHANNEL } from "../database/postgres.ts";
import type { Database, Storage } from "../database/storage.ts";
import { type StopTask, startPeriodicTask } from "../periodic-task.ts";
import type { RoomUpkeep } from "./upkeep.ts";

export const HEARTBEAT: Millis = 2000;
/** A server with no heartbeat for this long counts as down, and its players are shown as away. */
const DOWN_AFTER: Millis = 8000;

/** The database's clock, which all servers share. */
const NOW = sql<Millis>`(extract(epoch FROM now()) * 1000)::bigint`;

export async function isAnyServerUp(database: Database): Promise<boolean> {
  const servers = database.selectFrom("servers").select("id");
  const up = servers.where("seen_at", ">=", sql<Millis>`${NOW} - ${DOWN_AFTER}`);
  return (await up.executeTakeFirst()) !== undefined;
}

/** The servers that share a PostgreSQL database, as of this one's latest heartbeat. */
export class ClusterMembership implements Cluster {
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

  /**
   * IDs only increase, so an ID above the newest known one belongs to a server that joined after
   * the last heartbeat.
   */
  isUp(server: number): boolean {
    return server > this.#newest || this.#up.has(server);
  }

  /**
   * Updates this server's row, and deletes the rows of servers that are down. If its own row was
   * deleted, for example during a long pause, it joins again under a new ID.
   */
  async heartbeat(): Promise<void> {
    const database = this.#database;
    const alive = database
      .updateTable("servers")
      .set({ seen_at: NOW })
      .where("id", "=", this.#self);
    const { id } = (await alive.returning("id").executeTakeFirst()) ?? (await this.#join());
    this.#self = id;
    await database
      .deleteFrom("servers")
      .where("seen_at", "<", sql<Millis>`${NOW} - ${DOWN_AFTER}`)
      .execute();
    const servers = await database.selectFrom("servers").select("id").execute();
    this.#up = new Set(servers.map((server) => server.id));
    this.#newest = Math.max(this.#newest, ...this.#up);
  }

  /**
   * The lock makes servers join one at a time. Otherwise a higher ID could be committed before a
   * lower one, and `isUp` would report the lower one as down. It is a single statement, so that a
   * paused server cannot keep the lock.
   */
  #join(): Promise<{ id: number }> {
    const lock = sql`pg_advisory_xact_lock(hashtextextended('joining servers', 0))`;
    return this.#database
      .insertInto("servers")
      .columns(["seen_at"])
      .expression(sql`SELECT ${NOW} FROM ${lock}`)
      .returning("id")
      .executeTakeFirstOrThrow();
  }

  async leave(): Promise<void> {
    await this.#database.deleteFrom("servers").where("id", "=", this.#self).execute();
  }
}

/**
 * Starts this server's heartbeat, and keeps its rooms up to date with other servers' commits.
 * Commits are announced by notifications, which can be lost. So each heartbeat sends a test
 * notification, and if none arrives the server polls the database instead.
 */
export async function joinCluster(
  { database, listen }: Storage,
  rooms: RoomUpkeep,
  membership: ClusterMembership,
  report: (error: unknown) => void,
): Promise<StopTask> {
  let hasBeenNotified = true;
  let mayBeBehind = false;

  /** If it fails, the next heartbeat tries again. */
  async function catchUp(): Promise<void> {
    mayBeBehind = false;
    await rooms.catchUp().catch((error: unknown) => {
      mayBeBehind = true;
      report(error);
    });
  }

  function onNotification(message: string): void {
    hasBeenNotified = true;
    for (const stored of message.split(",")) {
      const [id, revision] = stored.split(" ");
      if (id) rooms.noteRevision(id, Number(revision));
    }
  }

  await membership.heartbeat();
  await listen?.(ROOMS_CHANNEL, onNotification, catchUp);

  const stop = startPeriodicTask(
    HEARTBEAT,
    async () => {
      mayBeBehind ||= !hasBeenNotified;
      hasBeenNotified = false;
      await sql`SELECT pg_notify(${ROOMS_CHANNEL}, '')`.execute(database);
      await membership.heartbeat();
      if (mayBeBehind) await catchUp();
    },
    report,
  );
  return () => stop().then(() => membership.leave().catch(report));
}
