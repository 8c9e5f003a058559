import { CompiledQuery, Kysely, PostgresDialect, sql } from "kysely";
import { codeOrMessage, StartError } from "../start-error.ts";
import type { SiteMigrations } from "./migrate.ts";
import { Pool } from "./postgres-pool.ts";
import { connectionName, lockSchema, runUpgrade } from "./postgres-upgrade.ts";
import type { Backend, Database, Storage } from "./storage.ts";

/** The channel on which servers announce committed rooms, as `ID REVISION,ID REVISION`. */
export const ROOMS_CHANNEL = "rumpus_rooms";

export const NO_SITE = "The PostgreSQL database holds no Rumpus site. Check DATABASE_URL.";

/** PostgreSQL's codes for a corrupt table and a corrupt index. */
const CORRUPTION_CODES = ["XX001", "XX002"];

/**
 * A single statement, so that a batch costs one round trip and a paused server holds no lock. Rooms
 * are locked in ID order, so that two servers' batches cannot deadlock. A notification is limited
 * to 8,000 bytes, so one is sent for every hundred rooms.
 */
const WRITE_ROOMS = `
  WITH writes AS (
    SELECT * FROM json_to_recordset($1::text::json) AS write(
      id text, game text, revision integer, code integer, code_deadline bigint, maker text,
      changed_at bigint, bots_due_at bigint, record text, table_id text, sequence integer, line text)
  ), made AS (
    INSERT INTO rooms (id, game, revision, code, code_deadline, maker, changed_at, bots_due_at, record)
    SELECT id, game, revision, code, code_deadline, maker, changed_at, bots_due_at, record
    FROM writes WHERE revision = 1 ORDER BY code, id
    ON CONFLICT DO NOTHING RETURNING id
  ), locked AS (
    SELECT id FROM rooms WHERE id = ANY (ARRAY(SELECT id FROM writes WHERE revision > 1))
    ORDER BY id FOR NO KEY UPDATE
  ), changed AS (
    UPDATE rooms
    SET revision = writes.revision, code = writes.code, code_deadline = writes.code_deadline,
        changed_at = writes.changed_at, bots_due_at = writes.bots_due_at, record = writes.record
    FROM writes
    WHERE rooms.id = ANY (ARRAY(SELECT id FROM locked))
      AND rooms.id = writes.id AND rooms.revision = writes.revision - 1
    RETURNING rooms.id
  ), saved AS (
    SELECT id, revision, table_id, sequence, line, row_number() OVER () / 100 AS message
    FROM writes WHERE id IN (SELECT id FROM made UNION ALL SELECT id FROM changed)
  ), lines AS (
    INSERT INTO journal (table_id, sequence, room_id, line)
    SELECT table_id, sequence, id, line FROM saved WHERE line IS NOT NULL
  )
  SELECT array_agg(id) AS ids, pg_notify('${ROOMS_CHANNEL}', string_agg(id || ' ' || revision, ','))
  FROM saved GROUP BY message`;

export function postgresAt(url: string, migrations: SiteMigrations): Backend {
  return { open: () => open(url, migrations), explain };
}

/** The address is left out, as it may hold a password. */
function explain(error: unknown): StartError {
  if (error instanceof StartError) return error;
  const cause = error instanceof Bun.SQL.PostgresError ? error.message : codeOrMessage(error);
  return new StartError(`Cannot use the PostgreSQL database (${cause}). Check DATABASE_URL.`);
}

function open(url: string, migrations: SiteMigrations): Storage {
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new StartError("DATABASE_URL must begin postgres://. Leave it blank to use SQLite.");
  }
  if (!URL.canParse(url)) {
    throw new StartError(
      "DATABASE_URL is not a URL. In a password, write # as %23, / as %2F and ? as %3F.",
    );
  }
  const pool = new Pool({
    adapter: "postgres",
    url: preferringTls(url),
    bigint: true,
    connectionTimeout: 5,
    // The timeout stops a server that hangs in a transaction from blocking the others.
    connection: {
      application_name: connectionName(migrations),
      idle_in_transaction_session_timeout: 5000,
    },
  });
  const database: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
  return {
    kind: "postgres",
    database,
    async writeRooms(writes, transaction = database): Promise<Set<string>> {
      const query = CompiledQuery.raw(WRITE_ROOMS, [JSON.stringify(writes)]);
      const { rows } = await transaction.executeQuery(query);
      return new Set((rows as { ids: string[] }[]).flatMap(({ ids }) => ids));
    },
    async lockSchema(transaction): Promise<void> {
      await requireUnicode(transaction);
      await lockSchema(transaction);
    },
    async lock(transaction, name): Promise<void> {
      await sql`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(transaction);
    },
    upgrade: (work) => runUpgrade(database, migrations, work),
    isCorruption: (error) =>
      error instanceof Bun.SQL.PostgresError && CORRUPTION_CODES.includes(error.errno ?? ""),
    listen: (channel, onMessage, onReconnect) => pool.listen(channel, onMessage, onReconnect),
    setQueryTimeout: (time) => pool.setQueryTimeout(time),
  };
}

/** Defaults to `sslmode=prefer`, as PostgreSQL's tools do. Bun never tries TLS by itself. */
function preferringTls(text: string): string {
  const { searchParams, search } = new URL(text);
  const isChosen = ["sslmode", "ssl", "tls"].some((name) => searchParams.has(name));
  if (isChosen || process.env.PGSSLMODE) return text;
  return Object.assign(new URL(text), { search: `${search && `${search}&`}sslmode=prefer` }).href;
}

/** In any other encoding, one name with an emoji would fail a whole batch of rooms. */
async function requireUnicode(database: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`SHOW server_encoding`.execute(database);
  const encoding = rows[0]?.server_encoding;
  if (encoding === "UTF8") return;
  throw new StartError(
    `The PostgreSQL database is in ${encoding}. Create one with createdb -E UTF8 -T template0.`,
  );
}
