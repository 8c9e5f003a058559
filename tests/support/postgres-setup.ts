import { startPostgres } from "../../tools/scratch-postgres.ts";

/** One PostgreSQL for a project's tests. No test cuts its power, so it need not wait for the disk. */
export async function setup(project) {
  const postgres = await startPostgres({ fsync: "off", max_connections: "300" });
  project.provide("postgres", postgres.url);
  return postgres.remove;
}
