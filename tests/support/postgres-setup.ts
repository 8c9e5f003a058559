import { SQL } from "bun";
import { startPostgres } from "../../tools/scratch-postgres.ts";

/** One PostgreSQL for a project's tests. No test cuts its power, so it need not wait for the disk. */
export async function setup(project) {
  const postgres = await startPostgres({ fsync: "off", max_connections: "300", autovacuum: "off" });
  await using admin = new SQL(postgres.url, { max: 1 });
  // A collation very unlike SQLite's byte order, to expose queries that rely on it: Danish puts
  // "aa" after "z", and `kn` puts "9" before "10".
  await admin`CREATE DATABASE tests TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'da-u-kn'`;
  project.provide("postgres", new URL("tests", postgres.url).href);
  return postgres.remove;
}
