import { SQL } from "bun";
import { inject, onTestFinished } from "vitest";
import { hashText } from "#engine/random.ts";
import { openStorage } from "#server/database/open.ts";
import { fileIn } from "#server/database/sqlite.ts";
import { testFolder } from "./test-folder.ts";

/** The URL of a database in the project's PostgreSQL. It is empty when first named. */
export async function testDatabase(name = crypto.randomUUID()) {
  const url = new URL(inject("postgres"));
  const database = `test_${hashText(name).slice(0, 16)}`;
  await using admin = new SQL(url.href, { max: 1 });
  const [found] = await admin`SELECT 1 FROM pg_database WHERE datname = ${database}`;
  if (!found) await admin`CREATE DATABASE ${admin(database)} STRATEGY file_copy`;
  url.pathname = database;
  return url.href;
}

const schemas = new Map();

/** Lighter than a database: the URL of an empty schema in one that the project's tests share. */
async function makeSchema() {
  const schema = `test_${hashText(crypto.randomUUID()).slice(0, 16)}`;
  await using admin = new SQL(inject("postgres"), { max: 1 });
  await admin`CREATE SCHEMA ${admin(schema)}`;
  return `${inject("postgres")}?search_path=${schema}&max=3`;
}

/** In the `postgres` project, a data folder stands for a schema, so the same tests run on both. */
export async function whereabouts(data = testFolder()) {
  if (inject("onPostgres") && !schemas.has(data)) schemas.set(data, makeSchema());
  return { data, databaseUrl: await schemas.get(data) };
}

/** Runs SQL in a server's database, on a connection of its own. */
export async function query({ data }, text, values = []) {
  const { databaseUrl = `sqlite://${fileIn(data)}` } = await whereabouts(data);
  await using client = new SQL(databaseUrl, { max: 1 });
  if (!inject("onPostgres")) await client`PRAGMA busy_timeout = 2000`;
  return [...(await client.unsafe(text, values))];
}

/** The project's kind of database, with these games' tables, until the test ends. */
export async function testStorage(games = [], data = undefined) {
  const storage = await openStorage(await whereabouts(data), games);
  onTestFinished(() => storage.database.destroy());
  return storage;
}
