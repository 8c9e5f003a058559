import { SQL } from "bun";
import { inject, onTestFinished } from "vitest";
import { hashText } from "#engine/random.ts";
import { openStorage } from "#server/database/open.ts";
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

/** In the `postgres` project, a data folder stands for a database, so the same tests run on both. */
export async function whereabouts(data = testFolder()) {
  return { data, databaseUrl: inject("onPostgres") ? await testDatabase(data) : undefined };
}

/** The project's kind of database, with these games' tables, until the test ends. */
export async function testStorage(games = [], data = undefined) {
  const storage = await openStorage(await whereabouts(data), games);
  onTestFinished(() => storage.database.destroy());
  return storage;
}
