import { inject, onTestFinished } from "vitest";
import { hashText } from "#engine/random.ts";
import { databaseFileIn } from "#server/database/data-folder.ts";
import { openStorage } from "#server/database/open.ts";
import { testFolder } from "./test-folder.ts";

/** The URL of a database in the project's PostgreSQL. It is empty when first named. */
export async function testDatabase(name = crypto.randomUUID()) {
  const url = new URL(inject("postgres"));
  const database = `test_${hashText(name).slice(0, 16)}`;
  await using admin = new Bun.SQL(url.href, { max: 1 });
  const [found] = await admin`SELECT 1 FROM pg_database WHERE datname = ${database}`;
  if (!found) await admin`CREATE DATABASE ${admin(database)} STRATEGY file_copy`;
  url.pathname = database;
  return url.href;
}

const schemas = new Map();
let adminConnection;

/** One connection is shared, because opening one takes about as long as a short test. */
function sharedConnection() {
  adminConnection ??= new Bun.SQL(inject("postgres"), { max: 1 });
  return adminConnection;
}

/**
 * The schema that stands for a data folder, created on first use. A schema is cheaper than a
 * database.
 */
function schemaOf(data) {
  const schema = `test_${hashText(data).slice(0, 16)}`;
  if (!schemas.has(data)) {
    schemas.set(
      data,
      sharedConnection()
        .unsafe(`CREATE SCHEMA ${schema}`)
        .then(() => schema),
    );
  }
  return schemas.get(data);
}

/** In the `postgres` project, a data folder stands for a schema, so the same tests run on both. */
export async function testDatabaseConfig(data = testFolder(), connections = 2) {
  if (!inject("onPostgres")) return { data, databaseUrl: undefined };
  const settings = `search_path=${await schemaOf(data)}&max=${connections}`;
  return { data, databaseUrl: `${inject("postgres")}?${settings}` };
}

/** Runs SQL in a server's database, and not on one of the server's connections. */
export async function query({ data }, text, values = []) {
  if (!inject("onPostgres")) {
    await using file = new Bun.SQL(`sqlite://${databaseFileIn(data)}`);
    await file`PRAGMA busy_timeout = 2000`;
    return [...(await file.unsafe(text, values))];
  }
  const schema = await schemaOf(data);
  return sharedConnection().begin(async (transaction) => {
    await transaction.unsafe(`SET LOCAL search_path = ${schema}`);
    return [...(await transaction.unsafe(text, values))];
  });
}

/** Adds to a stopped site's running time, as if it had gone on serving for that long. */
export function ageSite(site, millis) {
  return query(site, `UPDATE running_time SET millis = millis + ${millis}`);
}

/** The project's kind of database, with these games' tables, until the test ends. */
export async function testStorage(games = [], data = undefined) {
  const storage = await openStorage(await testDatabaseConfig(data), games);
  onTestFinished(() => storage.database.destroy());
  return storage;
}
